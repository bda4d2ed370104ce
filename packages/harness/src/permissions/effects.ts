import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { findCall } from "../shared/commands/find.ts";
import { byProgram, type Options, optionsOf } from "../shared/commands/options.ts";
import { EVERY, GLOB, type Invocation, inFolder, isUnknown, NAME } from "../shared/commands/values.ts";
import { matchesOf } from "./paths.ts";

export interface Effect {
	/** "wipe" deletes a folder with all in it. "create" makes an entry, and follows no link at the path's end. */
	action: "read" | "write" | "create" | "delete" | "wipe";
	path: string;
}

type Effects = (options: Options, call: Invocation) => Effect[];

export const on = (action: Effect["action"], paths: string[]): Effect[] => paths.map((path) => ({ action, path }));

const isRemote = (path: string): boolean => /^[^/]+:/.test(path);

/** What a word's wildcards match now; some name where they match nothing yet. */
function matched(path: string, cwd: string): string[] {
	const matches = path.includes(GLOB) ? matchesOf(inFolder(cwd, path)) : [path];
	return matches.length > 0 ? matches : [`${dirname(path)}/${NAME}`];
}

/** For programs that take sources and then a destination. */
function transfer({ operands, values, has }: Options, { cwd }: Invocation): { sources: string[]; targets: string[] } {
	const [folder] = values("t target-directory");
	const sources = folder ? operands : operands.slice(0, -1);
	const target = folder ?? operands.at(-1);
	if (!target || sources.length === 0 || isRemote(target)) return { sources, targets: [] };
	const names = has("T") ? [] : sources.flatMap((source) => matched(source, cwd));
	const inside = names.map((name) => `${target}/${basename(name)}`);
	return { sources, targets: [target, ...inside] };
}

const copies: Effects = (options, call) => {
	const { sources, targets } = transfer(options, call);
	return [...on("read", sources), ...on("write", targets)];
};

/** sed and perl: the first operand is the script, unless an option gives that. */
const edits: Effects = (_, { args }) => {
	const scripts = "e f expression file";
	// The letters of `-i.before` and `-Ilib` are no options.
	const words = args
		.filter((word) => !/^$|^-[IM].|^-r\w{3}/.test(word))
		.map((word) => word.replace(/^(-\w*i)\..*/, "$1"));
	const { operands, has } = optionsOf(words, scripts);
	return on(has("i in-place") ? "write" : "read", operands.slice(has(scripts) ? 0 : 1));
};

const moves: Effects = (options, call) => {
	const { sources, targets } = transfer(options, call);
	// `mv * src/` only rearranges the folder.
	const staysInside = /^(?!.*\.\.)[\w.]/s.test(targets[0] ?? "");
	const taken = staysInside ? sources.flatMap((source) => matched(source, call.cwd)) : sources;
	return [...on("wipe", taken), ...on("write", targets)];
};

/** Each row: the options that take a value, and what the program does to files. */
const PROGRAMS = byProgram<[string, Effects]>({
	">": ["", (_, { args }) => on("write", args)],
	"<": ["", (_, { args }) => on("read", args)],
	// Given all that `find` lists, it empties a folder without `-r`.
	rm: [
		"",
		({ operands, has }) =>
			operands.flatMap((path) => on(has("r R recursive") || path.endsWith(`/${EVERY}`) ? "wipe" : "delete", [path])),
	],
	"rmdir unlink": ["", ({ operands }) => on("delete", operands)],
	"trash trash-put rimraf del-cli": ["", ({ operands }) => on("wipe", operands)],
	"tee touch truncate shred mkfifo sponge": ["d r s t n size", ({ operands }) => on("write", operands)],
	mkdir: [
		"m",
		({ operands }, { cwd }) =>
			on(
				"write",
				operands.filter((path) => !existsSync(inFolder(cwd, path))),
			),
	],
	"chmod chown chgrp": [
		"",
		({ operands }, { args }) => on("write", operands.slice(args.some((word) => /^-[rwx]+$/.test(word)) ? 0 : 1)),
	],
	"gzip gunzip bzip2 bunzip2 xz unxz dos2unix": [
		"",
		({ operands, has }) => on(has("c l t stdout") ? "read" : "write", operands),
	],
	cp: ["t target-directory", copies],
	scp: ["i F o P J", copies],
	install: ["t m o g", (options, call) => (options.has("d") ? on("write", options.operands) : copies(options, call))],
	mv: ["t target-directory", moves],
	ln: [
		"t",
		(options, call) =>
			on(
				"create",
				options.operands.length === 1
					? [basename(options.operands[0])]
					: transfer(options, call).targets.slice(0, options.has("n") ? 1 : 2),
			),
	],
	rsync: [
		"e f exclude include filter exclude-from files-from",
		(options, call) => {
			if (options.has("n dry-run")) return [];
			const { sources, targets } = transfer(options, call);
			const mirrors = call.args.some((word) => word.startsWith("--del")) && sources.some((path) => path.endsWith("/"));
			const emptied = mirrors ? targets.slice(0, 1).map((target) => `${target}/${GLOB}*`) : [];
			return [...copies(options, call), ...on("wipe", options.has("remove-source-files") ? sources : emptied)];
		},
	],
	"sed gsed perl ruby": ["", edits],
	dd: [
		"",
		(_, { args }) =>
			args.flatMap((word) => on(word[0] === "o" ? "write" : "read", /^[io]f=(.*)/s.exec(word)?.slice(1) ?? [])),
	],
	find: ["", (_, { args }) => on("wipe", args.includes("-delete") ? findCall(args).found : [])],
	tar: [
		"",
		(_, { args: [first = "", ...rest] }) => {
			// The first word may be options without a dash.
			const { operands, values, has } = optionsOf(
				[first.replace(/^(?!-)/, "-"), ...rest],
				"f C file directory exclude",
			);
			const [folder = "."] = values("C directory");
			if (has("x extract")) return has("O") ? [] : on("write", [`${folder}/${NAME}`]);
			const packed = operands.map((path) => inFolder(folder, path));
			return has("c r u create") ? [...on("write", values("f file")), ...on("read", packed)] : [];
		},
	],
	unzip: ["d", ({ values, has }) => on("write", has("l p t v") ? [] : [`${values("d")[0] ?? "."}/${NAME}`])],
	zip: ["x", ({ operands }) => [...on("write", operands.slice(0, 1)), ...on("read", operands.slice(1))]],
	patch: [
		"d i o p",
		({ operands, values }) =>
			on("write", [`${values("d")[0] ?? "."}/${NAME}`, ...operands.slice(0, 1), ...values("o")]),
	],
	curl: [
		"o T d F H X A u w output output-dir upload-file",
		({ values, has }, { args }) => [
			...on("write", [...values("o output output-dir"), ...(has("O remote-name") && !has("output-dir") ? [NAME] : [])]),
			...on("read", [...values("T upload-file"), ...args.flatMap((word) => /(?:^|=)@(.+)/s.exec(word)?.[1] ?? [])]),
		],
	],
	wget: [
		"O P output-document directory-prefix",
		({ values }) => on("write", [values("O P output-document directory-prefix")[0] ?? NAME]),
	],
	"venv virtualenv": ["p python prompt", ({ operands }) => on("write", operands)],
	cargo: ["", ({ operands }) => on("write", /^(new|init)$/.test(operands[0]) ? operands.slice(1) : [])],
	"prettier gofmt eslint": [
		"c config ignore-path",
		({ operands, has }) => on("write", has("w write fix") ? operands.filter((path) => !isUnknown(path)) : []),
	],
	"ffmpeg convert magick": [
		"",
		(_, { args }) => on("write", args.at(-2) === "-i" || args[0] === "identify" ? [] : args.slice(-1)),
	],
	openssl: [
		"",
		(_, { args }) => {
			const after = (option: RegExp) => args.filter((_word, at) => option.test(args[at - 1]));
			return [...on("read", after(/^-in$/)), ...on("write", after(/^-(key)?out$/))];
		},
	],
	sort: ["o k t output", ({ operands, values }) => [...on("read", operands), ...on("write", values("o output"))]],
	"gcc g++ cc c++ clang clang++ rustc go pandoc": ["o output", ({ values }) => on("write", values("o output"))],
	"ssh-keygen": ["f t b C N", ({ values, has }) => on("write", has("l y F") ? [] : values("f"))],
	"grep egrep rg awk jq": ["e f A B C m", ({ operands, has }) => on("read", operands.slice(has("e f") ? 0 : 1))],
	"cat tac head tail less more bat nl cut diff base64 xxd od hexdump strings": [
		"",
		({ operands }) => on("read", operands),
	],
});

/** What a program that is known by name does to files. The paths are as its arguments give them. */
export function effectsOf(call: Invocation): Effect[] {
	const [valued, effects] = PROGRAMS.get(call.program) ?? [];
	return effects?.(optionsOf(call.args, valued), call).filter(({ path }) => path !== "" && path !== "-") ?? [];
}
