import { countOf, type Splice } from "./document.ts";
import type { Edit } from "./loose.ts";

const GRAM = 4;
const MAX_LINES = 16;
const MAX_LINE_CHARS = 240;
const SHORT_FILE_CHARS = 800;
const TO_ADD = "To add a line, put an existing line in oldText, and that line plus the new one in newText.";

/** Visits each run of four characters, white space and case aside, packed into a number. Returns how many there were. */
function eachGram(line: string, visit: (gram: number) => void): number {
	let [gram, length] = [0, 0];
	for (let at = 0; at < line.length && at < MAX_LINE_CHARS; at++) {
		const code = line.charCodeAt(at);
		if (code <= 32) continue;
		gram = ((gram << 7) ^ (code | 32)) & 0xfffffff;
		if (++length >= GRAM) visit(gram);
	}
	return Math.max(0, length - GRAM + 1);
}

/** The run of lines that has most in common with `wanted`, with a line on either side. */
function nearestLines(text: string, wanted: string): string | undefined {
	const [lines, wantedLines] = [text.split("\n"), wanted.trim().split("\n").slice(0, MAX_LINES)];
	/** The last line that had each wanted gram, so that a line counts it once. */
	const lastSeen = new Map<number, number>();
	for (const line of wantedLines) eachGram(line, (gram) => lastSeen.set(gram, -1));
	const scores = lines.map((line, index) => {
		let shared = 0;
		const size = eachGram(line, (gram) => {
			if ((lastSeen.get(gram) ?? index) === index) return;
			lastSeen.set(gram, index);
			shared++;
		});
		return shared ** 2 / (size + GRAM);
	});
	let [best, sum] = [{ last: 0, sum: 0 }, 0];
	for (const [last, score] of scores.entries()) {
		sum += score - (scores[last - wantedLines.length] ?? 0);
		if (sum > best.sum) best = { last, sum };
	}
	if (best.sum === 0) return;
	const first = Math.max(0, best.last - wantedLines.length);
	const shown = lines.slice(first, Math.max(best.last, wantedLines.length) + 2);
	const clipped = shown.map((line) => (line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line));
	return `The nearest lines, from line ${first + 1}:\n${clipped.join("\n").trimEnd()}`;
}

/** Why an edit has no single place in `text`, and what to do. It follows the name of the field. */
export function explainMiss(text: string, { oldText, newText }: Edit, matches: Splice[]): string {
	if (matches.length > 1) {
		const lines = new Set(matches.map(({ start }) => countOf(text.slice(0, start), "\n") + 1));
		return `occurs more than once (line ${[...lines].join(", ")}). Add a neighbouring line to it.`;
	}
	if (!oldText.trim()) return `is empty. ${TO_ADD}`;
	const done = newText.trim().length > GRAM * 2 && text.includes(newText) ? ", but newText already is" : "";
	const short = text.length < SHORT_FILE_CHARS && countOf(text, "\n") < MAX_LINES;
	if (short) return `is not in the file${done}. ${TO_ADD} The file holds:\n${text}`;
	return `is not in the file${done}. ${nearestLines(text, oldText) ?? "Read the file again."}`;
}
