import { type Counter, fit } from "./fit.ts";
import { fold } from "./fold.ts";
import { type Line, toLines } from "./lines.ts";

interface Presentation {
	/** False for data, which is never folded. */
	isLog: boolean;
	tokens: number;
	counter: Counter;
	/** Keeps the full output and gives its path. Called only if something is left out. */
	save(): string | undefined;
}

/** Folding fewer characters than this saves little more than the file's name costs. */
const WORTH_FOLDING = 300;

const joined = (lines: Line[]): string => lines.map(({ text }) => text).join("\n");

/** Output as the model should see it: a log folded, data whole, and either of them cut to `tokens` if it must be. */
export function present(output: string, { isLog, tokens, counter, save }: Presentation): string {
	const fits = (text: string, room: number) => counter.clip(text, room).length === text.length;
	const lines = toLines(output);
	const whole = joined(lines);
	const folded = isLog ? fold(lines) : lines;
	const text = joined(folded);
	const redrawn = isLog && whole.includes("\r");
	if (!redrawn && whole.length - text.length < WORTH_FOLDING && fits(whole, tokens)) return whole;

	const path = save();
	const footer = `\n[${path ? `Full output: ${path}` : "The full output could not be saved."}]`;
	const room = tokens - counter.count(footer);
	const shown = fits(text, room) ? text : fit(folded, room, counter);
	return counter.clip(shown + footer, tokens);
}
