import { relative, resolve } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, isRecord } from "../shared/messages.ts";
import { lastStored, store } from "../shared/session-state.ts";
import { changedFiles } from "../shared/snapshots/prompt.ts";
import { innerCall } from "../shared/tools.ts";
import type { Room } from "../shared/window/room.ts";
import { moreFiles } from "./texts.ts";

const CHANGED = "lpi.changed";
const MOST_KEPT = 500;

/** Notes what this prompt has changed by any means, so that later summaries still list it. */
export async function noteChanged(lpi: Harness, ctx: ExtensionContext): Promise<void> {
	// The snapshot is the parent's, and holds changes that a subagent did not make.
	if (lpi.parent) return;
	const known = lastStored<string[]>(ctx, CHANGED) ?? [];
	const added = [...new Set(await changedFiles(lpi)).difference(new Set(known))];
	if (added.length > 0) store(lpi.pi, CHANGED, [...added, ...known].slice(0, MOST_KEPT));
}

/** The paths of the edits and writes that succeeded, the latest first. */
function written(ctx: ExtensionContext): string[] {
	const paths = new Map<string, string>();
	const changed: string[] = [];
	for (const entry of ctx.sessionManager.getBranch()) {
		if (entry.type !== "message") continue;
		const { message } = entry;
		for (const call of isAssistant(message) ? callsOf(message) : []) {
			const { name, args } = innerCall(call.name, call.arguments);
			if ((name === "edit" || name === "write") && isRecord(args)) paths.set(call.id, `${args.path ?? args.file_path}`);
			else paths.delete(call.id);
		}
		const path = message.role === "toolResult" && !message.isError && paths.get(message.toolCallId);
		if (!path) continue;
		const inProject = relative(ctx.cwd, resolve(ctx.cwd, path));
		changed.push(inProject.startsWith("../") ? path : inProject);
	}
	return changed.reverse();
}

/** The changed files that fit, one a line. The whole of a longer list goes into a file. */
export function listChanged(ctx: ExtensionContext, tokens: number, room: Room): string {
	const paths = [...new Set([...written(ctx), ...(lastStored<string[]>(ctx, CHANGED) ?? [])])];
	const all = paths.join("\n");
	if (room.count(all) <= tokens) return all;
	const shown = room.clip(all, tokens).split("\n").slice(0, -1);
	return [...shown, moreFiles(paths.length - shown.length, room.save(all))].join("\n");
}
