const MAX_MATCHES = 6;
const SPACE = /\s/;
const WORD = /[\p{L}\p{N}_$]/u;
const PLAIN: Record<string, string> = {
	"‘": "'",
	"’": "'",
	"“": '"',
	"”": '"',
	"‐": "-",
	"‑": "-",
	"–": "-",
	"—": "-",
	"−": "-",
};

export const isWordAt = (text: string, at: number): boolean => WORD.test(text.charAt(at));

interface Squeezed {
	/** Without white space, but for one space between two words, and with plain quotes and dashes. */
	text: string;
	/** Where each of its characters stood. */
	offsets: Uint32Array;
}

export function squeeze(source: string): Squeezed {
	const codes = new Uint16Array(source.length);
	const offsets = new Uint32Array(source.length);
	let [length, last] = [0, -1];
	function add(code: number, at: number): void {
		codes[length] = code;
		offsets[length++] = at;
	}
	for (let at = 0; at < source.length; at++) {
		const code = source.charCodeAt(at);
		if (code <= 32 || (code > 127 && SPACE.test(source[at]))) continue;
		if (at > last + 1 && isWordAt(source, last) && isWordAt(source, at)) add(32, at - 1);
		add(code > 127 ? (PLAIN[source[at]]?.charCodeAt(0) ?? code) : code, at);
		last = at;
	}
	return { text: Buffer.from(codes.buffer, 0, length * 2).toString("utf16le"), offsets: offsets.subarray(0, length) };
}

/**
 * The first few places where `part` starts, overlapping ones included. This is Knuth-Morris-Pratt, since `indexOf`
 * takes the product of both lengths on repetitive text such as a table of zeros.
 */
export function occurrences(text: string, part: string, accept: (at: number) => boolean = () => true): number[] {
	const fallback = new Uint32Array(part.length);
	function advance(matched: number, code: number): number {
		while (matched > 0 && part.charCodeAt(matched) !== code) matched = fallback[matched - 1];
		return part.charCodeAt(matched) === code ? matched + 1 : 0;
	}
	for (let at = 1; at < part.length; at++) fallback[at] = advance(fallback[at - 1], part.charCodeAt(at));

	const found: number[] = [];
	for (let at = 0, matched = 0; part && at < text.length && found.length < MAX_MATCHES; at++) {
		matched = advance(matched, text.charCodeAt(at));
		if (matched === part.length && accept(at + 1 - matched)) found.push(at + 1 - matched);
	}
	return found;
}
