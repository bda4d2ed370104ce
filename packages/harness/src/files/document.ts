import type { Codec } from "./encoding.ts";

/** A text file, as the model sees it and as it is stored. */
export interface Document {
	/** No BOM, and `\n` for every line end. */
	text: string;
	/** The stored characters after the BOM. */
	raw: string;
	bom: string;
	/** Its commonest line end, if it has any. */
	eol?: string;
	codec: Codec;
}

/** `text.slice(start, end)` is to become `text`. */
export interface Splice {
	start: number;
	end: number;
	text: string;
}

export const withoutBom = (text: string): string => text.replace(/^\ufeff/, "");
export const withNewlines = (text: string): string => text.replaceAll("\r\n", "\n");

/** Lines with their ends. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export function countOf(text: string, part: string): number {
	let count = 0;
	for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
	return count;
}

function lineEndOf(raw: string): string | undefined {
	const lines = countOf(raw, "\n");
	if (lines === 0) return raw.includes("\r") ? "\r" : undefined;
	return countOf(raw, "\r\n") * 2 > lines ? "\r\n" : "\n";
}

export function parse(bytes: Buffer, codec: Codec): Document {
	const stored = codec.decode(bytes);
	const raw = withoutBom(stored);
	const eol = lineEndOf(raw);
	const text = (eol === "\r" ? raw.replaceAll("\r", "\n") : withNewlines(raw)).toWellFormed();
	return { text, raw, bom: raw === stored ? "" : stored[0], eol, codec };
}

/** `text` as it is stored in place of `old`: lines that `old` has keep their very bytes, and new ones end in `eol`. */
function inStyleOf(old: string, text: string, eol: string): string {
	const kept = Map.groupBy(linesOf(old).reverse(), (line) => withNewlines(line).toWellFormed());
	return linesOf(text)
		.map((line) => kept.get(line)?.pop() ?? line.toWellFormed().replace("\n", eol))
		.join("");
}

/** The splice without what it leaves as it is at either end. */
function narrowed(whole: string, { start, end, text }: Splice): Splice {
	const splitsPair = (at: number) => (whole.codePointAt(at - 1) ?? 0) > 0xffff;
	const most = Math.min(end - start, text.length);
	let head = 0;
	while (head < most && whole[start + head] === text[head]) head++;
	if (head > 0 && splitsPair(start + head)) head--;
	let tail = 0;
	while (head + tail < most && whole[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
	if (tail > 0 && splitsPair(end - tail)) tail--;
	return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** The file's bytes after these splices, which are in order and do not overlap. No other byte changes. */
export function spliced({ text: whole, raw, bom, eol = "\n", codec }: Document, splices: Splice[]): Buffer {
	let [inText, inRaw] = [0, 0];
	function rawUpTo(offset: number): string {
		const from = inRaw;
		for (; inText < offset; inText++) inRaw += raw[inRaw] === "\r" && raw[inRaw + 1] === "\n" ? 2 : 1;
		return raw.slice(from, inRaw);
	}

	const parts = splices.flatMap((splice) => {
		const { start, end, text } = narrowed(whole, splice);
		const [before, old] = [rawUpTo(start), rawUpTo(end)];
		const stored = inStyleOf(old, text, eol);
		const lost = [...new Set(stored.match(/\P{ASCII}/gu))].find((char) => codec.decode(codec.encode(char)) !== char);
		if (lost) {
			throw new Error(`Nothing changed: the file is ${codec.name}, which has no "${lost}". Write it as an escape.`);
		}
		return [before, stored];
	});
	return codec.encode([bom, ...parts, raw.slice(inRaw)].join(""));
}
