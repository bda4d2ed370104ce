import { isRecord } from "../shared/messages.ts";
import { shellWord } from "../shared/processes/shell-word.ts";
import { quotedPath, textArgument } from "./commands.ts";
import { conform } from "./conform.ts";
import { folded, type Tool } from "./tools.ts";

type Fields = Record<string, unknown>;

const argument = (args: Fields, ...names: string[]) =>
	Object.entries(args).find(([key]) => names.includes(folded(key)))?.[1];

/** Values whose meaning the schema alone would get wrong. These run before it is applied. */
const BEFORE: Record<string, (args: Fields) => Fields> = {
	bash(args) {
		const key = ["command", "cmd"].find((name) => Array.isArray(args[name]));
		const words = key && (args[key] as unknown[]).map(String);
		// A list is either whole commands or, as gpt-oss sends it, the words of one.
		if (!words || /\s/.test(words[0] ?? " ")) return args;
		const isScript = words.length === 3 && /^(?:\/bin\/)?(?:ba|z)?sh$/.test(words[0]) && /^-l?c$/.test(words[1]);
		return { ...args, [key]: isScript ? words[2] : words.map(shellWord).join(" ") };
	},
	write(args) {
		const isJson = Array.isArray(args.content) && textArgument(args, "path", "filepath")?.[1].endsWith(".json");
		return isJson ? { ...args, content: JSON.stringify(args.content, null, 2) } : args;
	},
};

/** Other agents' parameters that would change the outcome if they were ignored. */
const AFTER: Record<string, (args: Fields) => Fields> = {
	bash(args) {
		const [key, folder] = textArgument(args, "cwd", "workdir", "workingdirectory", "directory", "dirpath") ?? [];
		if (!key || !folder || typeof args.command !== "string") return args;
		const { [key]: _, ...rest } = args;
		return { ...rest, command: `cd ${quotedPath(folder)} || exit\n${args.command}` };
	},
	read(args) {
		const [first = args.offset ?? 1, last = argument(args, "endline", "lineend", "end")] = Array.isArray(
			args.view_range,
		)
			? args.view_range
			: [];
		const limit = Number(last) - Number(first) + 1;
		return limit > 0 && !args.limit ? { path: args.path, offset: Number(first), limit } : args;
	},
	edit(args) {
		const paths = new Set(
			Array.isArray(args.edits)
				? args.edits.filter(isRecord).map((edit) => textArgument(edit, "path", "filepath")?.[1])
				: [],
		);
		const [path] = paths;
		return !args.path && path && paths.size === 1 ? { path, ...args } : args;
	},
};

/** The arguments as this tool takes them. */
export function repairArguments({ name, parameters }: Tool, given: unknown): unknown {
	const args = conform(isRecord(given) ? (BEFORE[name]?.(given) ?? given) : (given ?? {}), parameters);
	return isRecord(args) ? (AFTER[name]?.(args) ?? args) : args;
}

/** Why a call that would pass validation must not run. */
export function objectionToArguments(name: string, args: Fields): string | undefined {
	const appends = String(args.append).toLowerCase() === "true" || /^a(?:ppend|\+)?$/i.test(String(args.mode));
	if (name === "write" && appends) return "write replaces the whole file. Add to a file with edit.";
}
