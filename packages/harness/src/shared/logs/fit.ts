import { AFTER, BEFORE, FAILURE, failures, type Line, leftOut } from "./lines.ts";

export interface Counter {
	/** The tokens that this text will take, erring high. */
	count(text: string): number;
	/** The longest start of `text` that fits. */
	clip(text: string, tokens: number): string;
}

/** The most that the note for one gap takes. */
const GAP = 24;

/** A line's start and end. Where it reports a failure further in, that part stands for the end. */
function shorten(text: string, tokens: number, { count, clip }: Counter): string {
	if (clip(text, tokens).length === text.length) return text;
	const note = ` [… cut from ${text.length} characters …] `;
	const half = (tokens - count(note)) / 2;
	const start = clip(text, half);
	const rest = text.slice(start.length);
	const failure = rest.search(FAILURE);
	let end = failure < 0 ? rest.slice(rest.length - start.length) : clip(rest.slice(Math.max(0, failure - 40)), half);
	while (end && count(end) > half) end = end.slice(Math.ceil(end.length / 8));
	return `${start}${note}${end}`.toWellFormed();
}

function* range(from: number, to: number): Generator<number> {
	for (let index = from; index !== to; index += Math.sign(to - from)) yield index;
}

/** Cuts `lines` to `tokens`, keeping in this order: the end, the start, failures with their context, and then more. */
export function fit(lines: Line[], tokens: number, counter: Counter): string {
	const kept = new Map<number, string>();
	const perLine = (tokens - GAP) / Math.min(lines.length + 0.5, 6);
	let spent = GAP;

	/** Keeps lines until one would pass this share of the budget. */
	function keep(indexes: Iterable<number>, share: number): boolean {
		for (const index of indexes) {
			if (kept.has(index) || !lines[index]) continue;
			const text = shorten(lines[index].text, perLine, counter);
			const splitsGap = index > 0 && index < lines.length - 1 && !kept.has(index - 1) && !kept.has(index + 1);
			const cost = counter.count(`${text}\n`) + (splitsGap ? GAP : 0);
			if (spent + cost > tokens * share) return false;
			kept.set(index, text);
			spent += cost;
		}
		return true;
	}

	const fromEnd = (most: number) => range(lines.length - 1, Math.max(-1, lines.length - 1 - most));
	const failed = failures(lines.map(({ text }) => text));
	const withContext = (index: number) => [...range(index, index - 1 - BEFORE), ...range(index, index + AFTER)];
	keep(fromEnd(8), 0.25);
	keep(range(0, 4), 0.4);
	keep(failed.slice(0, 1), 1);
	failed.every((index) => keep(withContext(index), 0.65));
	keep(failed, 0.85);
	keep(fromEnd(40), Math.min(1, spent / tokens + 0.15));
	keep(range(0, lines.length), 1);

	const shown: string[] = [];
	let next = 0;
	for (const index of [...[...kept.keys()].sort((a, b) => a - b), lines.length]) {
		const last = lines[index - 1];
		if (index > next) shown.push(leftOut(lines[next].number, last.number + last.span - 1));
		if (index < lines.length) shown.push(kept.get(index) ?? "");
		next = index + 1;
	}
	return shown.join("\n");
}
