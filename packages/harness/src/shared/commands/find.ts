import { basename } from "node:path";
import { EVERY, GLOB, NAME } from "./values.ts";

const NARROWS = /^-(i?name|i?path|i?regex|i?wholename|empty|newer\w*|[acm](time|min)|size|inum|x?type l)$/;

/** The paths that a `find` hands on, and the commands that it runs on them. */
export function findCall(args: string[]): { found: string[]; commands: string[][] } {
	const words = args.slice(args.findIndex((word) => !/^-[HLPEsx]$/.test(word)));
	const end = words.findIndex((word) => /^[-(!]/.test(word));
	const roots = end < 0 ? words : words.slice(0, end);
	const commands: string[][] = [];
	const names: string[] = [];
	let negated = false;
	let deleting = false;
	for (let at = roots.length; at < words.length; at++) {
		const word = words[at];
		if (/^-(exec|ok)(dir)?$/.test(word)) {
			const stop = words.findIndex((next, index) => index > at && (next === ";" || next === "+"));
			commands.push(words.slice(at + 1, stop < 0 ? undefined : stop));
			at = stop < 0 ? words.length : stop;
		} else if (word === "-prune" && /^-or?$/.test(words[at + 1])) {
			// The tests so far chose what is spared.
			names.length = 0;
		} else if (NARROWS.test(word) || NARROWS.test(`${word} ${words[at + 1]}`)) {
			// A test narrows nothing when it comes after the action, or only spares a few.
			const name = /name$/.test(word) ? basename(words[at + 1] ?? "") : NAME;
			if (!negated && !deleting && name.replace(GLOB, "") !== "*") names.push(name);
		}
		deleting ||= word === "-delete";
		negated = word === "!" || word === "-not";
	}
	const below = names.length > 0 ? names.map((name) => `${NAME}/${name}`) : [EVERY];
	return {
		found: (roots.length > 0 ? roots : ["."]).flatMap((root) => below.map((end) => `${root}/${end}`)),
		commands,
	};
}
