import { chmodSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import { withIndex } from "../shared/snapshots/capture.ts";
import { inspector, privateFiles } from "../shared/snapshots/disk.ts";
import { git, joinPaths, onDisk, type RawPath, type Store } from "../shared/snapshots/git.ts";
import type { Change } from "../shared/snapshots/index.ts";

/** A path's folders, the nearest first. */
export const foldersOf = (path: RawPath): RawPath[] =>
	dirname(path) === "." ? [] : [dirname(path), ...foldersOf(dirname(path))];

function remove(root: string, path: RawPath): void {
	unlinkSync(onDisk(root, path));
	try {
		for (const folder of foldersOf(path)) rmdirSync(onDisk(root, folder));
	} catch {
		// The first folder that holds something else stays, with those above it.
	}
}

/**
 * Makes the changes that lead to `tree`. Returns the paths that it could not restore, since something that no snapshot
 * holds is in their way: git would delete it.
 */
export async function restore(store: Store, tree: string, changes: Change[]): Promise<RawPath[]> {
	const { root } = store;
	for (const { path, status } of changes) if (status === "deleted") remove(root, path);

	const stat = inspector(root);
	const isBlocked = ({ path, status }: Change): boolean => {
		if (foldersOf(path).some((folder) => stat(folder)?.isDirectory() === false)) return true;
		const there = stat(path);
		return there?.isDirectory() ? readdirSync(onDisk(root, path)).length > 0 : !!there && status === "added";
	};
	const wanted = changes.filter(({ status }) => status !== "deleted");
	const blocked = new Set(wanted.filter(isBlocked).map(({ path }) => path));
	const paths = wanted.map(({ path }) => path).filter((path) => !blocked.has(path));
	const modes = new Map(paths.map((path) => [path, stat(path)]));

	await withIndex(store, async (index) => {
		await git(store, ["read-tree", tree], { index });
		await git(store, ["checkout-index", "--force", "-z", "--stdin"], { index, input: joinPaths(paths) });
	});

	// Of a file's mode git knows only whether it can be run.
	const secret = privateFiles(store);
	for (const [path, replaced] of modes) {
		const written = lstatSync(onDisk(root, path));
		const access = replaced?.isFile() ? replaced.mode & 0o666 : secret.has(path) ? 0o600 : undefined;
		if (access === undefined || !written.isFile()) continue;
		chmodSync(onDisk(root, path), written.mode & 0o100 ? access | ((access & 0o444) >> 2) : access);
	}
	return [...blocked];
}
