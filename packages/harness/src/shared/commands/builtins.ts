import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { byProgram, optionsOf } from "./options.ts";
import { lookUp, type Scope, setArguments, union } from "./scope.ts";
import { ANY, inFolder, isExact, isUnknown } from "./values.ts";

interface Step {
	scope: Scope;
	args: string[];
	stdin?: string[];
	/** The folders that the command line has made so far. */
	made: Set<string>;
	/** The last name of each word that earlier commands were given. */
	mentioned: Set<string>;
}

const placesOf = ({ cwds }: Scope, paths: string[]): string[] =>
	union(cwds.flatMap((cwd) => paths.map((path) => inFolder(cwd, path)))).map((path) =>
		isUnknown(path) ? ANY : resolve(path),
	);

function cd({ scope, args, made, mentioned }: Step): void {
	const { operands } = optionsOf(args);
	const targets =
		operands[0] === "-" ? lookUp(scope, "OLDPWD") : operands.length > 0 ? operands : lookUp(scope, "HOME");
	// In `cargo new a; cd a; make; cd ..` the way back starts from the new folder.
	const entered = scope.cwds.filter((path) => mentioned.has(basename(path)) && !existsSync(path)).map(dirname);
	const starts = /^\.\.(\/|$)/.test(targets[0]) ? scope.cwds.filter((path) => !entered.includes(path)) : scope.cwds;
	const cwds = placesOf({ ...scope, cwds: starts }, targets);
	const mayFail = cwds.some((path) => isExact(path) && !made.has(path) && !existsSync(path));
	if (mayFail) scope.stayed = union(scope.stayed, scope.cwds);
	scope.vars.set("OLDPWD", scope.cwds);
	scope.cwds = cwds;
}

/** The commands that change what later ones mean. */
export const BUILTINS = byProgram<(step: Step) => void>({
	cd,
	pushd(step) {
		step.scope.stack = [step.scope.cwds, ...step.scope.stack];
		cd(step);
	},
	popd({ scope }) {
		[scope.cwds = scope.cwds, ...scope.stack] = scope.stack;
	},
	mkdir({ scope, args, made }) {
		for (let path of placesOf(scope, optionsOf(args, "m").operands)) {
			for (; !made.has(path); path = dirname(path)) made.add(path);
		}
	},
	"read mapfile readarray"({ scope, args, stdin = [ANY] }) {
		const { operands, values } = optionsOf(args, "a d n N p t u");
		const lines = stdin.flatMap((text) => text.split("\n")).filter(Boolean);
		const fields = operands.length > 1 ? lines.flatMap((line) => line.split(/\s+/)) : lines;
		for (const name of [...operands, ...values("a t"), "REPLY"]) scope.vars.set(name, fields);
	},
	unset({ scope, args }) {
		for (const name of args) scope.vars.set(name, [""]);
	},
	set({ scope, args }) {
		if (args[0] === "--") setArguments(scope, args.slice(1));
	},
	shift: ({ scope, args }) => setArguments(scope, lookUp(scope, "@").slice(Number(args[0] ?? 1))),
	"exit return continue break"({ scope }) {
		scope.exited = true;
	},
	"source ."({ scope, args: [file = ""] }) {
		const venv = /^(.*)bin\/activate$/s.exec(file)?.[1];
		if (venv === undefined) scope.sourced = true;
		else scope.vars.set("VIRTUAL_ENV", placesOf(scope, [venv]));
	},
});
