import type { Line } from "./lines.ts";
import { routineKind } from "./routine.ts";

/** A fold of fewer lines saves less than its note costs. */
const LEAST_FOLD = 3;

/** What a terminal would show of a line that was redrawn: its last state. */
const lastDrawn = (line: Line): Line =>
	line.text.includes("\r") ? { ...line, text: line.text.split("\r").findLast((state) => state.trim()) ?? "" } : line;

function foldRun(run: Line[], kinds: Set<string>): Line[] {
	// The last line stays: it is the command or the test that the output after it belongs to.
	const hidden = run.slice(0, -1);
	if (hidden.length < LEAST_FOLD) return run;
	const text = `[${hidden.length} ${[...kinds].join(" and ")} lines]`;
	return [{ text, number: run[0].number, span: hidden.length }, ...run.slice(-1)];
}

/** Drops redraws, and folds each run of routine or repeated lines into a note. The first line and all other lines stay. */
export function fold(lines: Line[]): Line[] {
	const pieces: Line[][] = [];
	let run: Line[] = [];
	let kinds = new Set<string>();
	for (const [index, line] of lines.map(lastDrawn).entries()) {
		const repeated = line.text === lines[index - 1]?.text && /\p{L}{3}.* /u.test(line.text.slice(0, 200));
		const kind = index === 0 ? undefined : (routineKind(line.text.trimEnd()) ?? (repeated ? "repeated" : undefined));
		if (kind) {
			run.push(line);
			kinds.add(kind);
			continue;
		}
		if (run.length > 0) {
			pieces.push(foldRun(run, kinds));
			run = [];
			kinds = new Set();
		}
		pieces.push([line]);
	}
	return [...pieces, foldRun(run, kinds)].flat();
}
