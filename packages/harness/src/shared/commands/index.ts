import { basename } from "node:path";
import { parse, type SyntaxNode } from "unbash";
import { messageOf } from "../run/endings.ts";
import { BUILTINS } from "./builtins.ts";
import { outputOf } from "./outputs.ts";
import { fork, type Scope, setArguments, union } from "./scope.ts";
import { ANY, EVERY, type Invocation, inFolder, isExact, NAME, programOf } from "./values.ts";
import { type Position, type Runner, walk } from "./walk.ts";
import { innerOf } from "./wrappers.ts";

interface CommandLine {
	/** All that may run, in order. A wrapper such as `sudo` or `xargs` comes before the command that it runs. */
	calls: Invocation[];
	/** Why the list may be incomplete. */
	doubt?: string;
}

const MOST_CALLS = 20_000;
const MOST_DEPTH = 30;

/** Programs whose output is made to be given to `eval`. */
const SETS_UP = /^(ssh-agent|dircolors|(\S+ )+(init|hook|env|shellenv|activate|export)\b)/;

/** Reads a command line as bash would, without running any of it. */
export function readCommandLine(line: string, cwd: string, env: NodeJS.ProcessEnv = process.env): CommandLine {
	const result: CommandLine = { calls: [] };
	const functions = new Map<string, SyntaxNode>();
	const made = new Set<string>();
	const mentioned = new Set<string>();
	let depth = 0;
	let steps = 0;

	function script(text: string, position: Position): string[] {
		// What stands for a name, as a filter's output does, may be any command.
		const parsed = parse(new RegExp(`^\\S*[${NAME}${EVERY}]$`).test(text) ? ANY : text);
		if (parsed.errors?.length) result.doubt ??= `it has a syntax error: ${parsed.errors[0].message}`;
		return walk(parsed, runner, position);
	}

	function inner(call: Invocation, position: Position): string[] | undefined {
		const inners = innerOf(call);
		const printed = inners.flatMap((next) => {
			const scope: Scope = { ...position.scope, cwds: [call.cwd], vars: new Map(call.vars) };
			if ("script" in next) {
				if (next.args) setArguments(scope, next.args.slice(1));
				return script(next.script, { scope });
			}
			if (next.folder) scope.cwds = [inFolder(call.cwd, next.folder)];
			// In `env $(cat .env) npm start` the unknown words are variables.
			const isSetting = (word: string) =>
				call.program === "env" && [ANY, NAME].includes(word) && next.argv.some(isExact);
			const start = next.argv.findIndex((word) => !/^\w+=|^-$/.test(word) && !isSetting(word));
			for (const word of next.argv.slice(0, start)) scope.vars.set(word.split("=")[0], [word.replace(/^\w+=/, "")]);
			return start < 0 ? [] : runner.run(next.argv.slice(start), { ...position, scope });
		});
		return inners.length > 0 && call.program !== "find" ? printed : undefined;
	}

	function run([word, ...args]: string[], position: Position, vars: Scope["vars"]): string[] {
		const { scope, stdin } = position;
		const program = programOf(word);
		const body = functions.get(word);
		if (body) {
			const outer = scope.vars.get("@") ?? [];
			// A function that calls itself does nothing new the second time.
			functions.delete(word);
			setArguments(scope, args);
			const printed = walk(body, runner, position);
			setArguments(scope, outer);
			functions.set(word, body);
			return printed;
		}
		if (/^(builtin|command)$/.test(program) && BUILTINS.has(args[0])) return run(args, position, vars);
		if (program === "eval" || program === "trap") {
			const last = result.calls.at(-1);
			if (args.join("") === ANY && last && SETS_UP.test([last.program, ...last.args].join(" ")))
				return run(["."], position, vars);
			return program === "eval" ? script(args.join(" "), position) : script(args[0] ?? "", { scope: fork(scope) });
		}
		const printed = scope.cwds.flatMap((folder) => {
			const call = { program, args, cwd: folder, stdin, vars: new Map(vars) };
			result.calls.push(call);
			return inner(call, position) ?? outputOf(call, mentioned);
		});
		BUILTINS.get(program)?.({ scope, args, stdin, made, mentioned });
		if (!/^(cd|pushd)$/.test(program)) for (const arg of args) mentioned.add(basename(arg, ".git"));
		if (args.length > 0 && !/^[<>]$/.test(program)) scope.vars.set("_", args.slice(-1));
		return union(printed);
	}

	const runner: Runner = {
		define: (name, body) => void functions.set(name, body),
		run(argv, position, vars = position.scope.vars) {
			if (++steps > MOST_CALLS || depth > MOST_DEPTH) throw new Error("it is too long or too deeply nested");
			depth++;
			const printed = run(argv, position, vars);
			depth--;
			return printed;
		},
	};

	try {
		script(line, { scope: { cwds: [cwd], stayed: [], stack: [], vars: new Map(), env, sourced: false } });
	} catch (error) {
		result.doubt = messageOf(error);
	}
	return result;
}
