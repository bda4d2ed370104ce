import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { gitCall, optionsOf } from "../shared/commands/options.ts";
import { GLOB, type Invocation, inFolder, isExact, NAME } from "../shared/commands/values.ts";

/** What a command throws away: the entries of `git status` below `paths` that match `states`. */
interface Loss {
	paths: string[];
	states: RegExp;
}

const CHANGED = /^[^?!\n]/m;
/** Files from another commit also replace untracked ones. */
const NOT_IGNORED = /^[^!\n]/m;
const PATIENCE_MS = 5000;

/** Undefined when git fails. */
function ask(folder: string, ...args: string[]): string | undefined {
	const { status, stdout } = spawnSync("git", ["--no-optional-locks", "-c", "core.fsmonitor=false", ...args], {
		cwd: folder,
		encoding: "utf8",
		timeout: PATIENCE_MS,
	});
	return status === 0 ? stdout : undefined;
}

function checkoutLoss(args: string[], folder: string): Loss | undefined {
	const { operands, has } = optionsOf(args, "b B orphan");
	// Taking one side of a conflict loses nothing that is not committed.
	if (has("ours theirs")) return;
	const named = args.includes("--") ? args.slice(args.indexOf("--") + 1) : operands;
	if (has("f force")) return { paths: [], states: NOT_IGNORED };
	if (has("b B t track") || named.length === 0) return;
	if (args.includes("--") || operands.length > 1) {
		return { paths: named, states: named.length === operands.length && args.includes("--") ? CHANGED : NOT_IGNORED };
	}
	const [word] = named;
	const isPath = !isExact(word.replace(NAME, "")) || word === ":/" || existsSync(inFolder(folder, word));
	// A branch wins over a folder of the same name.
	if (isPath && !ask(folder, "rev-parse", "-q", "--verify", `refs/heads/${word}`))
		return { paths: named, states: CHANGED };
}

/** True for a loss that `git status` does not show. */
function lossOf(verb: string, args: string[], folder: string): Loss | boolean | undefined {
	const { operands: paths, has } = optionsOf(args, "s e source exclude");
	const forced = has("f force discard-changes");
	switch (verb) {
		case "reset":
			return has("hard") && (paths.some((commit) => commit !== "HEAD") || { paths: [], states: CHANGED });
		case "clean":
			return !has("n dry-run") && (has("x X") || { paths, states: /^\?/m });
		case "restore":
			return (!has("S staged") || has("W worktree")) && { paths, states: has("s source") ? NOT_IGNORED : CHANGED };
		case "checkout":
			return checkoutLoss(args, folder);
		case "rm":
			return forced && !has("cached") && { paths, states: CHANGED };
		case "switch":
		case "checkout-index":
			return forced && { paths: [], states: NOT_IGNORED };
		case "read-tree":
			return has("reset") && has("u");
		case "stash":
			return /^(drop|clear)$/.test(paths[0]);
		case "submodule":
			return /^(update|deinit)$/.test(paths[0]) && forced;
		case "worktree":
			return paths[0] === "remove" && forced;
	}
}

/** Whether a command can turn work that is safe now into uncommitted work. */
export const unsettles = ({ program, args }: Invocation): boolean =>
	program === "mv" || (program === "git" && /^(stash|reset|mv|rm)$/.test(gitCall(args).verb));

/** Whether a call of git throws uncommitted work away. Where the repository cannot say, it does. */
export function losesWork(call: Invocation, folder: string, unsettled: boolean): boolean {
	const { verb, args } = gitCall(call.args);
	const loss = lossOf(verb, args, folder);
	if (typeof loss !== "object") return loss ?? false;
	const paths = loss.paths.map((path) => path.replaceAll(GLOB, ""));
	const elsewhere = [...call.vars.keys(), ...call.args].some((word) => /^(GIT_(DIR|WORK_TREE)|--git-dir)/.test(word));
	if (unsettled || elsewhere || ![folder, ...paths].every(isExact)) return true;
	const status = ask(folder, "status", "--porcelain", "--untracked-files=normal", "--", ...paths);
	return status === undefined || loss.states.test(status);
}
