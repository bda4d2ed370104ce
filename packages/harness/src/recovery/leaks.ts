import type { WrittenCall } from "@lpi/models/dialects/dialect";
import { parseJsonValues } from "@lpi/models/dialects/json";
import { type Span, scan } from "@lpi/models/dialects/scan";
import { isRecord } from "../shared/messages.ts";
import { discussesCall, introducesExample, musesAbout, promisesStep } from "./intent.ts";
import { resolveName } from "./names.ts";
import { asksForCallText, asksForJson } from "./requests.ts";
import type { Tool } from "./tools.ts";

interface Leak {
	/** The prose that led up to the calls. */
	before: string;
	/** None when one of them is cut off or beyond repair. */
	calls: WrittenCall[];
}

/** A fence that ends the reply and holds nothing but calls stands for them. It is as unsure a sign as bare JSON. */
function unfenced(text: string, span: Span): Span {
	if (span.kind !== "code" || text.slice(span.end).trim()) return span;
	const body = /^ *```\w*\n(.*)\n *```$/s.exec(text.slice(span.start, span.end).trimEnd())?.[1].trim() ?? "";
	const inner = scan(body);
	const calls = inner.flatMap((part) => part.calls);
	const onlyCalls =
		inner[0]?.start === 0 && inner.at(-1)?.end === body.length && inner.every((part) => part.calls.length > 0);
	return onlyCalls ? { ...span, kind: "bare", calls } : span;
}

/** A reply that begins as a bare call, whatever becomes of it. */
const BARE_START = /^\s*\{\s*"name":\s*"([\w.-]+)",\s*"(?:arguments|parameters)":/;

/** Call tags that no format could read: one that starts a line, or a closing one that ends the reply. */
const STRAY_TAG =
	/^(?:<tool_call>|<\|tool_call>|\[TOOL_(?:CALLS|REQUEST)\])(?! [a-z]+ )|^<function=|(?<=^|[>}])<\/tool_call>(?!\s*\S)/gm;

/** The prose before such a tag, unless it is quoted or introduced as an example. */
function leadOfStrayTag(text: string, quoted: Span[]): string | undefined {
	const tag = [...text.matchAll(STRAY_TAG)].at(-1);
	if (!tag || quoted.some(({ start, end }) => start <= tag.index && tag.index < end)) return;
	const lead = text.slice(0, text.search(STRAY_TAG));
	// A call ends its reply, so a paragraph after the tag is talk about it.
	const goesOn = /\n\n\p{L}|<\/tool_call>\s*\p{L}/u.test(text.slice(tag.index));
	return goesOn || introducesExample(lead) ? undefined : lead.trimEnd();
}

/** Markdown's other way of quoting code. */
const INDENTED_BLOCK = /\n\n(?: {4,}|\t)$/;

/** A tool's declaration has a name and `parameters` too. */
const isDeclaration = ({ args }: WrittenCall) => isRecord(args) && args.type === "object" && "properties" in args;

/** The calls that the model meant to make in this text, as against those that it quotes or only considers. */
export function findLeak(
	text: string,
	{ request, tools }: { request: string; tools: Tool[] },
	isThought = false,
): Leak | undefined {
	const all = scan(text);
	const spans = all
		.map((span, index) => (index === all.length - 1 ? unfenced(text, span) : span))
		.filter(({ kind }) => kind !== "code");
	if (spans.length === 0) {
		const name = BARE_START.exec(text)?.[1];
		const broken = name && resolveName({ name, args: {} }, tools) && !asksForJson(request) && !parseJsonValues(text);
		const before = broken ? "" : isThought || asksForCallText(request) ? undefined : leadOfStrayTag(text, all);
		return before === undefined ? undefined : { before, calls: [] };
	}
	if (asksForCallText(request)) return;
	const leadOf = (index: number) => text.slice(spans[index - 1]?.end ?? 0, spans[index].start);
	const after = text.slice(spans[spans.length - 1].end).trim();
	const discussed = discussesCall(after);

	function isMeant({ kind, calls, start }: Span, index: number): boolean {
		const lead = leadOf(index);
		if (INDENTED_BLOCK.test(lead.slice(-20)) || introducesExample(lead) || (isThought && musesAbout(lead)))
			return false;
		const plainly = !lead.trim() || promisesStep(lead);
		const ownLine = /(?:^|\n)$/.test(lead);
		if (kind === "broken") return plainly || ownLine;
		// Text after a call is either a made-up result or a sign that the call was only talked about.
		const standsApart = ownLine && (plainly || /[.!]$/.test(lead.trimEnd()));
		if (after && (isThought || kind === "bare" || !standsApart || discussed)) return false;
		if (kind === "call") return true;
		const unannounced =
			standsApart && /[[{]/.test(text[start]) && !/\b(?:here|below|following|json)\b/i.test(lead.slice(-200));
		return (
			(plainly || unannounced) &&
			!asksForJson(request) &&
			calls.every((call) => resolveName(call, tools) && !isDeclaration(call))
		);
	}

	// In a thought, only the calls after the last word count: the model may have changed its mind about earlier ones.
	let first = spans.length;
	while (first > 0 && isMeant(spans[first - 1], first - 1)) {
		first--;
		if (isThought && leadOf(first).trim()) break;
	}
	const meant = spans.slice(first);
	const continuesRefused = first > 0 && meant.length > 0 && !leadOf(first).trim();
	if (meant.length === 0 || continuesRefused) return;
	const calls = meant.some(({ kind }) => kind === "broken") ? [] : meant.flatMap((span) => span.calls);
	return { before: text.slice(0, meant[0].start).trimEnd(), calls };
}
