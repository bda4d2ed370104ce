import { basename } from "node:path";
import { gitCall, optionsOf } from "../shared/commands/options.ts";
import { type Invocation, inFolder, NAME } from "../shared/commands/values.ts";
import { type Effect, on } from "./effects.ts";

interface GitUse {
	/** The folder that git works in. */
	folder: string;
	forcePushes: boolean;
	/** Whether it changes the repository in `folder`. */
	changes: boolean;
	effects: Effect[];
}

const CHANGES =
	/^(add|am|apply|checkout|cherry-pick|clean|commit|merge|mv|pull|rebase|reset|restore|revert|rm|switch)$/;

function forcePushes(args: string[]): boolean {
	const { operands, has } = optionsOf(args, "o push-option");
	const forces = has("f force force-with-lease mirror d delete prune") || operands.some((word) => /^[+:]./.test(word));
	return forces && !has("n dry-run");
}

function written(verb: string, args: string[], home: string): string[] {
	const { operands, values, has } = optionsOf(args, "b c o j branch depth origin config filter reference output");
	if (/^(archive|format-patch)$/.test(verb)) return values("o output");
	if (verb === "clone") return [`${operands[1] ?? basename(operands[0] ?? "", ".git")}/${NAME}`];
	if (verb === "init") return [`${operands[0] ?? "."}/${NAME}`];
	if (verb === "worktree" && operands[0] === "add") return operands.slice(1, 2);
	const sets =
		(operands.length > 1 && operands[0] !== "get" && !has("get get-all get-regexp")) || has("unset unset-all");
	return verb === "config" && sets && has("global system") ? [`${home}/.gitconfig`] : [];
}

export function gitUse(call: Invocation, home: string): GitUse {
	const { verb, args, folders } = gitCall(call.args);
	const [action, ...worktree] = verb === "worktree" ? optionsOf(args).operands : [];
	const folder = [...folders, ...(action === "remove" ? worktree : [])].reduce(inFolder, call.cwd);
	return {
		folder,
		forcePushes: verb === "push" && forcePushes(args),
		changes: CHANGES.test(verb) || (verb === "stash" && !/^(list|show)$/.test(args[0])),
		effects: on(
			"write",
			written(verb, args, home).map((path) => inFolder(folder, path)),
		),
	};
}
