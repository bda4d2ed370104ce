import { stripVTControlCharacters } from "node:util";
import { routineKind } from "./routine.ts";

/** A line of output, or a note that stands for `span` lines. */
export interface Line {
	text: string;
	/** Where it starts in the full output, from 1. */
	number: number;
	span: number;
}

export const FAILURE =
	/(?:error|exception)\b|\b(?:fail(?:s|ed|ures?|ing)?|fatal|panic(?:ked)?|traceback|not ok|assert(?:ion)?|segmentation fault|undefined reference|denied|timed out|npm ERR|mismatch|no such file|command not found|core dumped|out of memory)\b|^E {2,}|[✗✘✖×●] /i;
/** The lines before and after a failure that belong to it. */
export const [BEFORE, AFTER] = [2, 12];
/** Of a runaway output only this many lines at each end are worked on, and the failures between. */
const ENDS = 25_000;
const MOST_FAILURES = 1000;
const MOST_WORDINGS = 200;

export const leftOut = (from: number, to: number): string => `[lines ${from}-${to} left out]`;

const wordingOf = (text: string): string => text.slice(0, 200).replace(/\b[\da-f]{7,}\b|\d+/g, "");

/** In output that says the same few things over and over, the lines that say something else, in whatever words. */
function oddOnes(texts: string[]): number[] {
	const found = new Map<string, { first: number; count: number }>();
	for (let index = 0; index < texts.length; index++) {
		const wording = wordingOf(texts[index]);
		const known = found.get(wording);
		if (known) known.count++;
		else if (found.set(wording, { first: index, count: 1 }).size > Math.min(MOST_WORDINGS, texts.length / 10))
			return [];
	}
	return [...found.values()]
		.sort((a, b) => a.count - b.count)
		.flatMap(({ first, count }) => (count * 100 <= texts.length ? first : []));
}

/** The lines that report a failure, or stand out. The first of each wording leads, so that a flood of one cannot hide another. */
export function failures(texts: string[]): number[] {
	const wordings = new Set<string>();
	const [first, again]: number[][] = [[], []];
	for (let index = 0; index < texts.length && first.length < MOST_FAILURES; index++) {
		const text = texts[index];
		if (!FAILURE.test(text)) continue;
		const wording = wordingOf(text);
		const list = wordings.has(wording) ? again : first;
		if (list.length >= MOST_FAILURES || routineKind(text)) continue;
		list.push(index);
		wordings.add(wording);
	}
	return [...first, ...oddOnes(texts), ...again];
}

/** The output's lines without colour. A `\r` inside a line marks a redraw. */
export function toLines(output: string): Line[] {
	// Programs also start a redraw by moving the cursor to the first column.
	const plain = stripVTControlCharacters(output.replaceAll("\x1b[1G", "\r").replaceAll("\x1b[G", "\r"));
	const texts = plain.replaceAll("\r\n", "\n").split("\n");
	if (texts.at(-1) === "") texts.pop();
	const wanted = new Uint8Array(texts.length).fill(1);
	if (texts.length > ENDS * 2) {
		wanted.fill(0, ENDS, -ENDS);
		for (const index of failures(texts)) wanted.fill(1, Math.max(0, index - BEFORE), index + AFTER);
	}
	const lines: Line[] = [];
	for (let index = 0; index < texts.length;) {
		const end = wanted[index] ? index + 1 : wanted.indexOf(1, index);
		lines.push({ text: wanted[index] ? texts[index] : leftOut(index + 1, end), number: index + 1, span: end - index });
		index = end;
	}
	return lines;
}
