import { squeeze } from "./squeeze.ts";

/** A line of an edit's old text, and the line of the file that it matched. */
export interface LinePair {
	given: string;
	actual: string;
}

const TAB_WIDTH = 4;
const SAMPLE_CHARS = 100_000;

export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";
const widthOf = (line: string) => indentOf(line).replaceAll("\t", " ".repeat(TAB_WIDTH)).length;

/** The commonest change of indentation from one line to the next. A step of one only aligns a comment. */
function stepOf(lines: string[]): number | undefined {
	const widths = lines.filter((line) => line.trim()).map(widthOf);
	const steps = widths.map((width, index) => Math.abs(width - (widths[index - 1] ?? width))).filter((step) => step > 1);
	return [...Map.groupBy(steps, (step) => step).values()].sort((a, b) => b.length - a.length || a[0] - b[0])[0]?.[0];
}

/** `newText` with the indentation that the file has where the old text had the same, and in the file's own steps. */
export function reindent(newText: string, pairs: LinePair[], file: string): string {
	const lines = newText.split("\n");
	const agree = ({ given, actual }: LinePair) => indentOf(given) === indentOf(actual);
	// Models often begin at the first word of a line, and copy the lines after it as they are.
	const trimmedFirst = pairs.length > 1 && widthOf(pairs[0].given) === 0 && pairs.slice(1).every(agree);
	const faithful = trimmedFirst || (pairs.every(agree) && pairs.some(({ given }) => widthOf(given) > 0));

	const fileLines = file.slice(0, SAMPLE_CHARS).split("\n");
	const indented = [...pairs.map(({ actual }) => actual), ...fileLines].find(
		(line) => widthOf(line) > 1 && line.trim(),
	);
	const tabs = (indented ?? lines.find(widthOf))?.startsWith("\t");
	const givenStep = stepOf(pairs.map(({ given }) => given)) ?? stepOf(lines);
	const fileStep = tabs ? TAB_WIDTH : (stepOf(pairs.map(({ actual }) => actual)) ?? stepOf(fileLines));
	const scale = givenStep && fileStep ? fileStep / givenStep : 1;

	function shifted({ given, actual }: LinePair, line: string): string {
		const change = widthOf(line) - widthOf(given);
		if (change === 0) return indentOf(actual);
		const width = Math.max(0, widthOf(actual) + (Math.abs(change) === 1 ? change : Math.round(change * scale)));
		return tabs ? "\t".repeat(width / TAB_WIDTH) + " ".repeat(width % TAB_WIDTH) : " ".repeat(width);
	}

	const byText = Map.groupBy([...pairs.keys()].reverse(), (index) => pairs[index].given.trim());
	const byWidth = new Map(pairs.toReversed().map((pair) => [widthOf(pair.given), pair]));
	let next = 0;
	const result = lines.map((line, index) => {
		if (!line.trim()) return line;
		const waiting = byText.get(line.trim()) ?? [];
		while ((waiting.at(-1) ?? next) < next) waiting.pop();
		const same = waiting.at(-1);
		const near = pairs[same ?? Math.min(lines.length === pairs.length ? index : next, pairs.length - 1)];
		if (same !== undefined) next = same + 1;
		const level = widthOf(near.given) === widthOf(line);
		const pair = level ? near : (byWidth.get(widthOf(line)) ?? near);
		byWidth.set(widthOf(near.given), near);
		// A line that the edit only repeats stays as the file has it.
		if (same !== undefined && level && squeeze(near.actual).text === squeeze(line).text) return near.actual;
		return faithful && (index > 0 || widthOf(line) > 0) ? line : shifted(pair, line) + line.trimStart();
	});
	return result.join("\n");
}
