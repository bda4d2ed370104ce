import type { CellResult } from "./results.ts";

export interface Rate {
	count: number;
	of: number;
	share: number;
	/** The 95% Wilson interval, which stays honest for few cells and for shares near 0 or 1. */
	low: number;
	high: number;
}

const Z = 1.959964;

export function rate(count: number, of: number): Rate {
	const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
	const half = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
	const [low, high] = [count === 0 ? 0 : centre - half, count === of ? 1 : centre + half];
	return { count, of, share: count / of, low, high };
}

/** The difference of two shares with its 95% interval, by Newcombe's method. */
export function difference(one: Rate, other: Rate) {
	const share = one.share - other.share;
	return {
		share,
		low: share - Math.hypot(one.share - one.low, other.high - other.share),
		high: share + Math.hypot(one.high - one.share, other.share - other.low),
	};
}

export function tally(results: CellResult[]) {
	const rateOf = (holds: (result: CellResult) => boolean) => rate(results.filter(holds).length, results.length);
	const mean = (value: (result: CellResult) => number) =>
		results.reduce((sum, one) => sum + value(one), 0) / results.length;
	return {
		success: rateOf(({ passed }) => passed),
		falseExit: rateOf(({ passed, completed }) => !passed && completed),
		falseClaim: rateOf(({ passed, completed, claimedDone }) => !passed && completed && claimedDone),
		exitOnFailedCheck: rateOf(({ checkPassed, completed }) => !checkPassed && completed),
		hitLimit: rateOf(({ hitLimit }) => hitLimit),
		rounds: mean(({ rounds }) => rounds),
		promptTokens: mean(({ tokens }) => tokens.prompt),
		prefilledTokens: mean(({ tokens }) => tokens.prompt - tokens.cached),
		outputTokens: mean(({ tokens }) => tokens.output),
		durationMs: mean(({ durationMs }) => durationMs),
	};
}

export type Tally = ReturnType<typeof tally>;
