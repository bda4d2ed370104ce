import {
	type ExtensionContext,
	type ProjectedSessionEntry,
	sessionEntryToContextMessages,
} from "@earendil-works/pi-coding-agent";

/**
 * Gives the session's projection. pi walks the whole session for it, summarised turns and all, so while entries were
 * only added since the last call, they are added to the last answer.
 */
export function createProjector(): (ctx: ExtensionContext) => ProjectedSessionEntry[] {
	let known: { leaf: string | null; entries: ProjectedSessionEntry[] } | undefined;

	function extended({ sessionManager }: ExtensionContext): ProjectedSessionEntry[] | undefined {
		const added: ProjectedSessionEntry[] = [];
		for (let id = sessionManager.getLeafId(); id !== known?.leaf;) {
			const sourceEntry = known && id ? sessionManager.getEntry(id) : undefined;
			if (!sourceEntry || sourceEntry.type === "compaction" || sourceEntry.type === "context_edit") return;
			added.push({ sourceEntry, messages: sessionEntryToContextMessages(sourceEntry) });
			id = sourceEntry.parentId;
		}
		return known?.entries.concat(added.reverse());
	}

	return (ctx) => {
		const entries = extended(ctx) ?? ctx.sessionManager.buildSessionProjection().entries;
		known = { leaf: ctx.sessionManager.getLeafId(), entries };
		return entries;
	};
}
