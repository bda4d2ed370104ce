import type { Harness } from "../harness.ts";
import { sharedWithSubagents } from "../root.ts";

/** `before` is set at a prompt's first call that can change something. It gives no id when undo is off. */
export const promptSnapshot = sharedWithSubagents((): { before?: Promise<string | undefined> } => ({}));

/** The files that have changed during this prompt, by any means. Undefined when undo is off, so that nobody can tell. */
export async function changedFiles(lpi: Harness): Promise<string[] | undefined> {
	if (!lpi.settings.features.undo) return;
	const { before } = promptSnapshot(lpi);
	if (!before) return [];
	const tree = await before;
	if (!tree) return;
	const snapshots = (await import("./index.ts")).openSnapshots((lpi.parent ?? lpi).cwd, lpi.settings.undo);
	const now = await snapshots.capture().catch(() => undefined);
	return now ? (await snapshots.changes(tree, now)).map(({ path }) => path) : undefined;
}
