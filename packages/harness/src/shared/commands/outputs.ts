import { existsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { readText } from "../text.ts";
import { findCall } from "./find.ts";
import { byProgram, gitCall, type Options, optionsOf } from "./options.ts";
import { ANY, DOWNLOAD, EVERY, type Invocation, inFolder, isExact, isUnknown, NAME, substituted } from "./values.ts";

/** `mentioned` holds the names of the files that earlier commands may have changed. */
type Output = (call: Invocation, options: Options, mentioned: Set<string>) => string[];

const GIT_NAMES = /^(ls-files|diff|grep|status|log|rev-(parse|list)|merge-base|describe|branch|tag)$/;
const LARGEST_LIST = 65_536;
/** A word that leads out of its folder, or stands for all of it. */
const WIDE = /(^|[\s"',;:=])([/~]|\.\/?(?![\w./]))|\.\.|[*?$]|\.git\b|\.pi\b/;

const below = (folders: string[]): string[] => (folders.length > 0 ? folders : ["."]).map((path) => `${path}/${NAME}`);

function repositoryOf(folder: string): string {
	if (existsSync(`${folder}/.git`)) return folder;
	return dirname(folder) === folder ? ANY : repositoryOf(dirname(folder));
}

/** A list of plain names in the working folder prints names. Any other file may hold anything. */
function contentOf(cwd: string, path: string, mentioned: Set<string>): string {
	if (!isExact(cwd + path) || WIDE.test(path) || mentioned.has(basename(path))) return ANY;
	try {
		const stats = statSync(inFolder(cwd, path));
		const text = stats.isFile() && stats.size <= LARGEST_LIST ? readText(inFolder(cwd, path)) : "";
		return text.trim() && !WIDE.test(text) ? NAME : ANY;
	} catch {
		return ANY;
	}
}

/** A path that a filter has edited stays in its folder, unless the filter's script holds one of its own. */
const edited: Output = ({ stdin = [ANY], args }) =>
	stdin
		.flatMap((text) => text.trim().split(/\s+/))
		.map((word) => {
			if (word.includes(DOWNLOAD)) return DOWNLOAD;
			if (isUnknown(word) || args.some((script) => /\.\.\/|~\/|["|,#:@]\/\w/.test(script))) return ANY;
			return word.endsWith(EVERY) ? word : `${dirname(word)}/${NAME}`;
		});

const OUTPUTS = byProgram<Output>({
	"curl wget fetch http https xh": () => [DOWNLOAD],
	echo: ({ args }) => [args.filter((word, at) => at > 0 || !/^-[neE]+$/.test(word)).join(" ")],
	printf: ({ args: [format = "", ...values] }) =>
		(values.length > 0 ? values : [""]).map((value) =>
			format
				.replace(/%\w/, () => value)
				.replace(/\\[n0]/g, "\n")
				.trim(),
		),
	pwd: ({ cwd }) => [cwd],
	"date whoami id hostname uname seq nproc wc uuidgen expr": () => [NAME],
	"which command type": (_, { operands }) => operands.map((name) => `${ANY}/${name}`),
	dirname: (_, { operands }) => operands.map((path) => (isUnknown(path) ? ANY : dirname(path))),
	basename: (_, { operands: [path = ""] }) => [isExact(path) ? basename(path) : NAME],
	"realpath readlink": ({ cwd }, { operands }) => operands.map((path) => inFolder(cwd, path)),
	mktemp({ args }) {
		const { operands, values, has } = optionsOf(args, "p suffix");
		const inTemp = operands.length === 0 || has("t tmpdir");
		return below(
			values("p tmpdir")
				.concat(inTemp ? tmpdir() : dirname(operands[0]))
				.slice(0, 1),
		);
	},
	find: ({ args }) => findCall(args).found,
	"fd fdfind": (_, { operands }) => below(operands.slice(1).filter((word) => word.includes("/"))),
	ls: (_, { operands, has }) =>
		operands.length === 0 ? [EVERY] : operands.map((path) => (has("d") || !isExact(path) ? path : NAME)),
	"grep egrep rg": ({ program, stdin }, { operands, has }) => {
		if (has("l L files files-with-matches")) return below(operands.slice(has("files") ? 0 : 1));
		if (has("r R recursive") || (program === "rg" && !stdin))
			return has("h o no-filename only-matching") ? [ANY] : below(operands.slice(1));
		// What is left of "everything" after a search is only some of it.
		return stdin?.map((line) => (has("v") ? line : line.replace(EVERY, NAME))) ?? [ANY];
	},
	"sed gsed awk cut": edited,
	"sort uniq head tail tee tac tr": ({ stdin }) => stdin ?? [ANY],
	"cat <": ({ cwd, stdin = [ANY] }, { operands }, mentioned) =>
		operands.length === 0
			? stdin
			: operands.flatMap((path) => (path === "-" ? stdin : (substituted(path) ?? contentOf(cwd, path, mentioned)))),
	git({ args, cwd }) {
		const { verb } = gitCall(args);
		if (args.includes("--show-toplevel")) return [isExact(cwd) ? repositoryOf(resolve(cwd)) : ANY];
		return GIT_NAMES.test(verb) ? [NAME] : [ANY];
	},
});

/** What a command prints, as far as that tells which paths or which script it hands to the next one. */
export function outputOf(call: Invocation, mentioned: Set<string>): string[] {
	const known = OUTPUTS.get(call.program)?.(call, optionsOf(call.args), mentioned);
	return known ?? [call.stdin?.some((text) => text.includes(DOWNLOAD)) ? DOWNLOAD : ANY];
}
