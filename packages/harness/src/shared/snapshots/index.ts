import { realpathSync } from "node:fs";
import { projectStatePath } from "../paths.ts";
import { loadSettings } from "../settings/load.ts";
import { capture } from "./capture.ts";
import { git, readable, STORE_FOLDER, type Store, splitPaths } from "./git.ts";

export interface Change {
	path: string;
	status: "added" | "modified" | "deleted";
}

const STATUS: Record<string, Change["status"]> = { A: "added", D: "deleted" };

export const storeOf = (cwd: string, dir = projectStatePath(cwd, STORE_FOLDER)): Store => ({
	root: realpathSync(cwd),
	dir,
});

/** The files that differ between two snapshots, by their raw paths. */
export async function rawChanges(store: Store, from: string, to: string): Promise<Change[]> {
	if (from === to) return [];
	const fields = splitPaths(await git(store, ["diff-tree", "-r", "-z", "--name-status", from, to]));
	return fields.flatMap((letter, at) => (at % 2 ? [] : { path: fields[at + 1], status: STATUS[letter] ?? "modified" }));
}

/** A project's snapshots. They leave its own repository and its ignored files alone, and need no session. `dir` is their store. */
export function openSnapshots(cwd: string, limits = loadSettings(cwd).settings.undo, dir?: string) {
	const store = storeOf(cwd, dir);
	return {
		/** The id of the files' present content, good for at least a day. Throws a `Failure` that says why there is none. */
		capture: async (): Promise<string> => (await capture(store, limits)).tree,
		changes: async (from: string, to: string): Promise<Change[]> =>
			(await rawChanges(store, from, to)).map(({ path, status }) => ({ path: readable(path), status })),
		/** A unified patch. */
		diff: (from: string, to: string): Promise<string> =>
			git(store, ["diff-tree", "-r", "-p", from, to], { encoding: "utf8" }),
	};
}

export type Snapshots = ReturnType<typeof openSnapshots>;
