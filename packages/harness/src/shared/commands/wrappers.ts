import { findCall } from "./find.ts";
import { byProgram, gitCall, leadingOptions } from "./options.ts";
import { ANY, type Invocation, NAME } from "./values.ts";

/** What a program runs in its turn: a command or a script, with the script's `$0`, `$1` and so on. */
type Inner = { argv: string[]; folder?: string } | { script: string; args?: string[] };

type Unwrap = (call: Invocation) => Inner[];

/** For a program that takes options, then `skip` operands of its own, and then a command. */
const prefix =
	(valued = "", skip = 0): Unwrap =>
	({ args }) => [{ argv: leadingOptions(args, valued).rest.slice(skip) }];

const after =
	(verbs: RegExp, valued = ""): Unwrap =>
	(call) =>
		verbs.test(call.args[0] ?? "") ? prefix(valued)({ ...call, args: call.args.slice(1) }) : [];

const fill = (argv: string[], mark: string, values: string[]): Inner[] =>
	values.map((value) => ({ argv: argv.map((word) => word.replaceAll(mark, () => value)) }));

export const SHELLS = "sh bash zsh dash ksh ash fish";

const WRAPPERS = byProgram<Unwrap>({
	"builtin nohup setsid busybox shx caffeinate unbuffer": prefix(),
	exec: prefix("a"),
	time: prefix("f o format output"),
	"nice ionice": prefix("n c adjustment class"),
	stdbuf: prefix("i o e"),
	"timeout gtimeout": prefix("k s kill-after signal", 1),
	"flock taskset": prefix("w timeout", 1),
	"sudo doas pkexec run0": prefix("u g h p C D user group"),
	"npx bunx pnpx uvx": prefix("p package from with"),
	"npm bundle": after(/^exec$/),
	"pnpm yarn": (call) => (call.args[0] === "rimraf" ? prefix() : after(/^(exec|dlx)$/))(call),
	"uv poetry pipenv pdm conda": after(/^run$/, "n p with python"),
	command: (call) => (leadingOptions(call.args).has("v V") ? [] : prefix()(call)),
	env({ args }) {
		const { rest, values } = leadingOptions(args, "u C S unset chdir split-string");
		const argv = [...values("S split-string").flatMap((line) => line.split(/\s+/)), ...rest];
		return [{ argv, folder: values("C chdir")[0] }];
	},
	python: ({ args }) => (args[0] === "-m" ? [{ argv: args.slice(1) }] : []),
	git(call) {
		const { verb, args } = gitCall(call.args);
		if (verb !== "submodule" || !args.includes("foreach")) return [];
		const { rest } = leadingOptions(args.slice(args.indexOf("foreach") + 1));
		return [{ argv: ["sh", "-c", rest.join(" ")], folder: NAME }];
	},
	watch: ({ args }) => [{ script: leadingOptions(args, "n interval").rest.join(" ") }],
	"xargs parallel"({ args, stdin }) {
		const { rest, values } = leadingOptions(args, "I J n P L d a s E j max-args max-procs delimiter");
		const listed = rest.indexOf(":::");
		const argv = listed < 0 ? rest : rest.slice(0, listed);
		const items = listed < 0 ? (stdin ?? [ANY]) : rest.slice(listed + 1);
		const mark = values("I J")[0] ?? (argv.some((word) => word.includes("{}")) && "{}");
		if (mark)
			return fill(
				argv,
				mark,
				items.flatMap((text) => text.split("\n")),
			);
		return argv.length > 0 ? [{ argv: [...argv, ...items.flatMap((text) => text.split(/\s+/))] }] : [];
	},
	find({ args }) {
		const { found, commands } = findCall(args);
		return commands.flatMap((argv) => fill(argv, "{}", found));
	},
	[SHELLS]({ args, stdin = [] }) {
		const { rest, has } = leadingOptions(
			args.map((word) => word.replace(/^\+(?=[a-zA-Z]+$)/, "-")),
			"o O rcfile",
		);
		if (has("n")) return [];
		if (has("c")) return [{ script: rest[0] ?? "", args: rest.slice(1) }];
		const fromStdin = has("s") || rest.length === 0 || /^(-|\/dev\/stdin)$/.test(rest[0]);
		return fromStdin ? stdin.map((script) => ({ script, args: [] })) : [];
	},
});

export const innerOf = (call: Invocation): Inner[] => WRAPPERS.get(call.program)?.(call) ?? [];
