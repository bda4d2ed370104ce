import { type Dialect, matchAt, skip, type WrittenCall } from "./dialect.ts";
import { glm } from "./glm.ts";
import { functionJson, gemma, harmony, mistral, readCalls, taggedJson } from "./json-calls.ts";
import { qwenXml } from "./qwen-xml.ts";

/** A stretch of a reply that is not prose. */
export interface Span {
	/** "bare" is a call in JSON that no tag marks as one. "broken" runs to the end of the text. */
	kind: "code" | "call" | "bare" | "broken";
	start: number;
	end: number;
	calls: WrittenCall[];
}

const DIALECTS: Dialect[] = [functionJson, qwenXml, taggedJson, glm, mistral, gemma, harmony];
const OPENINGS = DIALECTS.map(({ opening }) => new RegExp(opening, "my"));
const MARKUP = new RegExp(DIALECTS.map(({ opening }) => opening.source).join("|"), "m");
const BARE = /^(?:\[\s*)?\{\s*["'](?:name|tool|tool_name|tool_calls|function|type|id|arguments)["']/;
const CODE = /^ {0,3}(?<fence>`{3,}|~{3,})|`[^`\n]{1,2000}`|^ {0,3}>.*/;
const LANDMARK = new RegExp(`${CODE.source}|(?<bare>${BARE.source})|${MARKUP.source}`, "gm");
const CLOSING =
	/(?:\s*(?:<\/(?:tool_calls?|function|function_calls?|tools|s)>|<tool_call\|>|<\|(?:call|end|im_end|eom_id|eot_id|tool_response)\|?>|\[END_TOOL_REQUEST\]))*/y;
/** Anything else after a call without a closing tag means that an unescaped quote ended its JSON too early. */
const AFTER_JSON = /[ \t]*(?:[\r\n<[]|$)/y;
/** A failed try may read to the end of the text, so their number is bounded. */
const MAX_FAILURES = 8;

/** Whether a text holds the opening of a tool call in any format, quoted or not. One pass of one pattern. */
export const holdsCallMarkup = (text: string): boolean => MARKUP.test(text);

function taggedAt(text: string, start: number): Span | undefined {
	for (const [index, dialect] of DIALECTS.entries()) {
		const opening = matchAt(OPENINGS[index], text, start);
		if (!opening) continue;
		const parsed = dialect.parse(text, start + opening[0].length, opening);
		const end = parsed ? skip(CLOSING, text, parsed.end) : text.length;
		if (parsed && (text[end - 1] !== "}" || matchAt(AFTER_JSON, text, end)))
			return { kind: "call", start, end, calls: parsed.calls };
		return { kind: "broken", start, end: text.length, calls: [] };
	}
}

function bareAt(text: string, start: number): Span | undefined {
	const parsed = readCalls(text, start, true);
	if (!parsed) return;
	const end = skip(CLOSING, text, parsed.end);
	// A closing tag shows that only the opening one is missing.
	return { kind: text.slice(parsed.end, end).includes("tool_call") ? "call" : "bare", start, end, calls: parsed.calls };
}

function endOfFence(text: string, from: number, fence: string): number {
	const closing = matchAt(new RegExp(`^ {0,3}${fence[0]}{${fence.length},}[ \\t\\r]*$`, "gm"), text, from);
	return closing ? closing.index + closing[0].length : text.length;
}

/** The calls of a reply and its quoted parts, in order and in linear time. What is quoted is never a call. */
export function scan(text: string): Span[] {
	const spans: Span[] = [];
	let [at, failures] = [0, 0];
	for (let found = matchAt(LANDMARK, text, at); found; found = matchAt(LANDMARK, text, at)) {
		const { index: start, groups } = found;
		at = start + found[0].length;
		if (groups?.bare && failures >= MAX_FAILURES) continue;
		const span = groups?.bare
			? bareAt(text, start)
			: (taggedAt(text, start) ?? {
					kind: "code" as const,
					start,
					end: groups?.fence ? endOfFence(text, at, groups.fence) : at,
					calls: [],
				});
		if (span) at = spans[spans.push(span) - 1].end;
		else failures++;
	}
	return spans;
}
