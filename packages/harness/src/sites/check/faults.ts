import { plural } from "../../shared/text.ts";

/** In the order of mending: a page that throws is likely to break the later rules for that reason alone. */
const RULES = ["build", "console", "assets", "tokens", "classes", "invisible", "sideways", "hero", "motion"] as const;

export interface Fault {
	rule: (typeof RULES)[number];
	/** A file, with a line where one is known. */
	at: string;
	/** What is wrong, then what to do. */
	text: string;
	/** Faults of a rule with the same key are one. Default: the place and the text. */
	key?: string;
}

export const SHOWN_A_RULE = 5;

export function distinct(faults: Fault[]): Fault[] {
	const groups = Map.groupBy(faults, ({ rule, at, text, key }) => `${rule} ${key ?? at + text}`);
	return [...groups.values()].map(([first]) => first);
}

/** A line for each fault, few enough for a small window. */
export function faultLines(faults: Fault[]): string[] {
	return RULES.flatMap((rule) => {
		const lines = faults.filter((fault) => fault.rule === rule).map(({ at, text }) => `[${rule}] ${at}: ${text}`);
		const more = lines.splice(SHOWN_A_RULE).length;
		return more > 0 ? [...lines, `[${rule}] and ${plural(more, "more fault")} of this kind.`] : lines;
	});
}
