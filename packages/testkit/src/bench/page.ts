import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../launch.ts";

export const DOCS = join(ROOT, "docs");

export const whole = (value: number): string => Math.round(value).toLocaleString("en");
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

/** A Markdown table, padded as the formatter wants it. */
export function table(head: string[], rows: string[][]): string {
	const widths = head.map((_, column) => Math.max(...[head, ...rows].map((cells) => cells[column].length)));
	const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
	return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

/** Puts `text` between the two comments in docs/benchmarks.md that carry this name. */
export function fillIn(name: string, text: string): void {
	const path = join(DOCS, "benchmarks.md");
	const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
	const page = readFileSync(path, "utf8");
	const [from, to] = [page.indexOf(open), page.indexOf(close)];
	if (from < 0 || to < from) throw new Error(`${path} has no place marked ${open}.`);
	writeFileSync(path, `${page.slice(0, from)}${open}\n\n${text}\n\n${page.slice(to)}`);
}
