import { matchAt, skip } from "./dialect.ts";

// Repair libraries complete text that was cut off and drop the backslash of `\d`. Either would damage a file.

const GEMMA_QUOTE = '<|"|>';
const SPACE = /\s*/y;
const WORD = /[\w$.+-]+/y;
const KEY_END = /\s*[:=]/y;
/** What may follow a string: punctuation, a closing tag, the end, or the next key after a forgotten comma. */
const AFTER_STRING = /\s*(?:[,:}\]]|<\/tool_call>|$)|\s+["']\w+["']\s*:/y;
const CLOSING_TAG = /<\/tool_call>|<tool_call\|>|<\|call\|>|\[END_TOOL_REQUEST\]/y;
const LITERALS = new Map(Object.entries({ True: "true", False: "false", None: "null", undefined: "null" }));
const MAX_DEPTH = 200;

interface Token {
	json: string;
	end: number;
}

/** A string in either quote, which may hold raw line ends, unknown escapes, and inner quotes in pairs. */
function readString(text: string, start: number): Token | undefined {
	const quote = text[start];
	const stops = quote === '"' ? /\\.|"/gs : /\\.|'/gs;
	let inner = 0;
	for (let stop = matchAt(stops, text, start + 1); stop; stop = stops.exec(text)) {
		if (stop[0] !== quote) continue;
		const paired = inner % 2 === 0 || quote === "'";
		if (!paired || !matchAt(AFTER_STRING, text, stop.index + 1)) inner++;
		else return { json: asJsonString(text.slice(start + 1, stop.index), quote), end: stop.index + 1 };
	}
}

function asJsonString(body: string, quote: string): string {
	const escaped = body.replace(/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\'|\\|"|\p{Cc})/gu, (valid, loose?: string) => {
		if (!loose) return valid;
		return loose === `\\${quote}` ? quote : JSON.stringify(loose).slice(1, -1);
	});
	return `"${escaped}"`;
}

function readScalar(text: string, at: number): Token | undefined {
	if (text[at] === '"' || text[at] === "'") return readString(text, at);
	if (text.startsWith(GEMMA_QUOTE, at)) {
		const start = at + GEMMA_QUOTE.length;
		const end = text.indexOf(GEMMA_QUOTE, start);
		return end < 0 ? undefined : { json: JSON.stringify(text.slice(start, end)), end: end + GEMMA_QUOTE.length };
	}
	const word = matchAt(WORD, text, at)?.[0];
	if (!word) return;
	const end = at + word.length;
	return { json: matchAt(KEY_END, text, end) ? `"${word}"` : (LITERALS.get(word) ?? word), end };
}

/**
 * The value that starts at `start`, in JSON as models write it: Python's quotes and literals, bare keys, commas too
 * many or too few. Brackets that are left open are closed only before a closing tag, which proves that nothing was cut.
 */
export function readJson(text: string, start: number): { value: unknown; end: number } | undefined {
	const closers: string[] = [];
	const parts: string[] = [];
	let at = start;
	do {
		at = skip(SPACE, text, at);
		const char = text[at];
		const comma = parts.length > 0 && !["{", "[", ":"].includes(parts[parts.length - 1]) ? "," : "";
		if (closers.length > 0 && matchAt(CLOSING_TAG, text, at)) parts.push(...closers.splice(0).reverse());
		else if (char === "{" || char === "[") {
			if (closers.push(char === "{" ? "}" : "]") > MAX_DEPTH) return;
			parts.push(comma, text[at++]);
		} else if (closers.length > 0 && char === closers.at(-1)) {
			closers.pop();
			parts.push(text[at++]);
		} else if (char === ":" || char === "=" || char === ",") {
			if (text[at++] !== ",") parts.push(":");
		} else {
			const token = readScalar(text, at);
			if (!token) return;
			parts.push(comma, token.json);
			at = token.end;
		}
	} while (closers.length > 0);
	try {
		return { value: JSON.parse(parts.join("")), end: at };
	} catch {
		return;
	}
}

/** What a model leaves after its JSON without meaning anything by it. */
const DEBRIS = /(?:[\s,;}\]]|```|<[|/]?[\w/]+\|?>)*/y;

/** The values that make up all of `text`, or undefined when any of it is cut off or beyond repair. */
export function parseJsonValues(text: string): unknown[] | undefined {
	const values: unknown[] = [];
	for (let at = skip(/\s*(?:```\w*)?/y, text, 0); at < text.length;) {
		const read = readJson(text, at);
		if (!read || (values.length > 0 && typeof read.value !== "object")) return;
		values.push(read.value);
		at = skip(DEBRIS, text, read.end);
	}
	return values;
}
