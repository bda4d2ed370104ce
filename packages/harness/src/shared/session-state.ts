import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

const VERSION = 1;

/** Saves a feature's state in the session, where it follows resume, fork and `/tree`, and outlives compaction. */
export function store<State>(pi: ExtensionAPI, name: string, state: State): void {
	pi.appendEntry(name, { version: VERSION, state });
}

/** The state that was last stored under this name on the current branch. */
export function lastStored<State>(ctx: ExtensionContext, name: string): State | undefined {
	const entry = ctx.sessionManager
		.getBranch()
		.findLast((entry) => entry.type === "custom" && entry.customType === name);
	return entry?.type === "custom" ? (entry.data as { state: State }).state : undefined;
}

/** Calls `restore` whenever the session starts or moves to another branch. */
export function onRestore<State>(
	pi: ExtensionAPI,
	name: string,
	restore: (state: State | undefined, ctx: ExtensionContext) => void,
): void {
	pi.on("session_start", (_event, ctx) => restore(lastStored(ctx, name), ctx));
	pi.on("session_tree", (_event, ctx) => restore(lastStored(ctx, name), ctx));
}
