import { shellWord } from "../shared/processes/shell-word.ts";
import { folded } from "./tools.ts";

/** A path that no program takes for an option, and in which `~` still means home. */
export const quotedPath = (path: string): string =>
	path === "~" || path.startsWith("~/") ? `~/${shellWord(path.slice(2) || ".")}` : shellWord(path.replace(/^-/, "./-"));

/** The first of these arguments that holds text. `names` are folded. */
export function textArgument(
	args: Record<string, unknown>,
	...names: string[]
): [key: string, value: string] | undefined {
	const found = Object.entries(args).find(
		([key, value]) => names.includes(folded(key)) && typeof value === "string" && value,
	);
	return found as [string, string] | undefined;
}

/** The shell command for another agent's tool that lists or searches files. `name` is folded. */
export function searchCommand(name: string, args: Record<string, unknown>): string | undefined {
	const path = quotedPath(textArgument(args, "path", "dir", "directory", "dirpath", "targetdirectory")?.[1] ?? ".");
	const pattern = textArgument(args, "pattern", "query", "regex", "globpattern")?.[1];
	if (/^(?:ls|listdir|listdirectory|listfiles)$/.test(name)) return `ls -Ap ${path}`;
	if (!pattern) return;
	if (/^(?:grep|grepsearch|ripgrep|searchfiles|searchfilecontent)$/.test(name)) {
		const include = textArgument(args, "include", "glob", "filepattern")?.[1].split("/").at(-1);
		const only = include ? ` --include=${shellWord(include)}` : "";
		return `grep -rnIE --exclude-dir=.git --exclude-dir=node_modules${only} -e ${shellWord(pattern)} ${path}`;
	}
	if (/^(?:glob|find|findfiles|filesearch)$/.test(name)) {
		const glob = shellWord(`*/${pattern.replace(/^\.\/|\*\*\//g, "")}`);
		return `find ${path} -name .git -prune -o -name node_modules -prune -o -path ${glob} -print`;
	}
}
