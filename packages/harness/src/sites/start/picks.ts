import { Failure } from "../../shared/run/endings.ts";
import type { Axes, Picks } from "./axes.ts";

export const showPicks = (picks: Picks): string =>
	Object.entries(picks)
		.map(([axis, choice]) => `${axis}=${choice}`)
		.join(" ");

/** The picks among a command's options, checked against the starter's axes. */
export function askedPicks(axes: Axes, options: Record<string, unknown>): Picks {
	const asked: Picks = {};
	for (const [axis, value] of Object.entries(options)) {
		if (!(axis in axes)) {
			throw new Failure("usage", `This starter has no --${axis}. It has --${Object.keys(axes).join(", --")}.`);
		}
		asked[axis] = String(value).trim().toLowerCase();
		if (!Object.hasOwn(axes[axis], asked[axis])) {
			throw new Failure("usage", `--${axis} is one of ${Object.keys(axes[axis]).join(", ")}; not "${value}".`);
		}
	}
	return asked;
}

function combinations(axes: Axes, asked: Picks): Picks[] {
	return Object.entries(axes).reduce<Picks[]>(
		(partial, [axis, choices]) =>
			partial.flatMap((picks) =>
				(asked[axis] ? [asked[axis]] : Object.keys(choices)).map((choice) => ({ ...picks, [axis]: choice })),
			),
		[{}],
	);
}

/**
 * Completes `asked` to the combination that is least like the earlier ones, given oldest first. Undefined when every
 * way to complete it has been used.
 */
export function propose(axes: Axes, asked: Picks, earlier: Picks[]): Picks | undefined {
	const key = (picks: Picks) => Object.keys(axes).reduce((text, axis) => `${text} ${picks[axis]}`, "");
	const used = new Set(earlier.map(key));
	// A choice wears with each use, and most of all with a recent one.
	const wear = new Map<string, number>();
	earlier.forEach((picks, index) => {
		for (const pick of showPicks(picks).split(" "))
			wear.set(pick, (wear.get(pick) ?? 0) + 1 / (earlier.length - index));
	});
	const worn = (picks: Picks) =>
		Object.entries(picks).reduce((sum, [axis, choice]) => sum + (wear.get(`${axis}=${choice}`) ?? 0), 0);
	return combinations(axes, asked)
		.filter((picks) => !used.has(key(picks)))
		.map((picks) => ({ picks, wear: worn(picks) }))
		.sort((a, b) => a.wear - b.wear)[0]?.picks;
}
