import { parseArgs } from "node:util";

export interface Options {
	operands: string[];
	/** The arguments from the first operand on, as they were. */
	rest: string[];
	/** Takes names without dashes, such as `"f force"`. */
	has(names: string): boolean;
	values(names: string): string[];
}

/** Reads another program's arguments as getopt would. `valued` names its options that take a value. */
export function optionsOf(args: string[], valued = ""): Options {
	const options = Object.fromEntries(valued.split(" ").map((name) => [name, { type: "string" as const }]));
	const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
	const operands = tokens.filter((token) => token.kind === "positional");
	const named = (names: string) =>
		tokens.flatMap((token) => (token.kind === "option" && names.split(" ").includes(token.name) ? token : []));
	return {
		operands: operands.map(({ value }) => value),
		rest: args.slice(operands[0]?.index ?? args.length),
		has: (names) => named(names).length > 0,
		values: (names) => named(names).flatMap(({ value }) => value ?? []),
	};
}

/** For a program that runs another: only the options before its first operand are its own. */
export function leadingOptions(args: string[], valued = ""): Options {
	const { rest } = optionsOf(args, valued);
	return { ...optionsOf(args.slice(0, args.length - rest.length), valued), rest };
}

/** git's subcommand, after git's own options, and the folder that it works in. */
export function gitCall(args: string[]): { verb: string; args: string[]; folders: string[] } {
	const own = leadingOptions(args, "C c git-dir work-tree namespace");
	const [verb = "", ...rest] = own.rest;
	return { verb, args: rest, folders: [...own.values("C"), ...own.values("work-tree")] };
}

/** A table whose keys list several programs, by program. */
export const byProgram = <Row>(table: Record<string, Row>): Map<string, Row> =>
	new Map(Object.entries(table).flatMap(([names, row]) => names.split(" ").map((name) => [name, row] as const)));
