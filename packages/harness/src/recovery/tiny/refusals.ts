import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Work } from "./work.ts";

/** Why a tiny model may not change this file now. `root` is the project's real path. */
export function refusal({ spared, ordered, drafts }: Work, target: string, root: string): string | undefined {
	const name = relative(root, target);
	if (spared.includes(target)) return `the task says to leave ${name} alone.`;
	if (ordered && target !== ordered && !existsSync(ordered) && !existsSync(target)) {
		return `the task asks for ${relative(root, ordered)}. Write that first.`;
	}
	if (drafts.get(target)?.settled) return `you have changed ${name} already. Run a check, or give your final answer.`;
}
