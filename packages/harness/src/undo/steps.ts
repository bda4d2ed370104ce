import { oneLine } from "../shared/one-line.ts";
import { Failure } from "../shared/run/endings.ts";
import { capture, type Limits, unfitReason } from "../shared/snapshots/capture.ts";
import { git, type RawPath, readable, type Store, splitPaths } from "../shared/snapshots/git.ts";
import { type Change, rawChanges, storeOf } from "../shared/snapshots/index.ts";
import { begin, finish, type Step, stepsOf } from "./history.ts";
import { foldersOf, restore } from "./restore.ts";

export interface Undone {
	step: Step;
	/** What the undo did. */
	changes: Change[];
	/** Restored files that someone had edited after the newest step. */
	editedSince: string[];
	blocked: string[];
}

/** Snapshots the project before a prompt's first change. `close` records what the prompt made of it. */
export async function beginPrompt(cwd: string, prompt: string, limits: Limits) {
	const store = storeOf(cwd);
	const step = begin(store, `"${oneLine(prompt, 60)}"`, await capture(store, limits));
	return {
		tree: step.before.tree,
		close: async () => finish(store, step, (await capture(store, limits)).tree, limits.keep),
	};
}

const pathsIn = async (store: Store, tree: string): Promise<RawPath[]> =>
	splitPaths(await git(store, ["ls-tree", "-r", "-z", "--name-only", tree]));

const reversed = (label: string): string =>
	`${label.startsWith("undo") ? "redo" : "undo"} of ${label.replace(/^(un|re)do of /, "")}`;

/** What leads from `now` back to before the oldest of `steps`, in the files that those steps changed. */
async function wayBack(store: Store, steps: Step[], now: string): Promise<Change[]> {
	const { before } = steps[steps.length - 1];
	const touched = new Set<RawPath>();
	for (const step of steps) {
		for (const { path } of await rawChanges(store, step.before.tree, step.after ?? now)) touched.add(path);
	}
	// A file that only looks new, because an ignore rule is gone, is the user's.
	const leftOut = new Set(before.leftOut);
	const wasThere = (path: RawPath) => leftOut.has(path) || foldersOf(path).some((folder) => leftOut.has(`${folder}/`));
	return (await rawChanges(store, now, before.tree)).filter(
		({ path, status }) => touched.has(path) && !(status === "deleted" && wasThere(path)),
	);
}

/**
 * Takes back the newest `count` steps; by default, the newest that left a change. The undo is a step itself, recorded
 * before any file is touched.
 */
export async function undoSteps(store: Store, limits: Limits, count?: number): Promise<Undone> {
	const steps = stepsOf(store);
	if (steps.length === 0) {
		throw new Failure(
			"error",
			`Nothing to undo: ${unfitReason(store.root) ?? `lpi has changed nothing in ${store.root}.`}`,
		);
	}
	if (count && count > steps.length) throw new Failure("usage", `The oldest step that is kept is ${steps.length}.`);

	for (let depth = count ?? 1; depth <= (count ?? steps.length); depth++) {
		const step = steps[depth - 1];
		// Whatever is about to be overwritten is saved first, even if it has been ignored since.
		const held = await pathsIn(store, step.before.tree);
		const now = await capture(store, limits, held).catch((error) => {
			throw new Failure("error", `Nothing was undone, since the present files cannot be saved first: ${error.message}`);
		});
		const changes = await wayBack(store, steps.slice(0, depth), now.tree);
		// A step that was cut short may have changed nothing. One that was closed has been taken back by hand.
		if (changes.length === 0 && step.after) break;
		if (changes.length === 0) continue;

		const later = new Set((await rawChanges(store, steps[0].after ?? now.tree, now.tree)).map(({ path }) => path));
		const undo = begin(store, reversed(step.label), now);
		const blocked = await restore(store, step.before.tree, changes);
		// The limits were met a moment ago, and files that come back are stored already.
		const after = await capture(
			store,
			{ ...limits, maxFiles: Infinity, maxMegabytes: Infinity },
			held.concat(await pathsIn(store, now.tree)),
		);
		await finish(store, undo, after.tree, limits.keep);
		const done = changes.filter(({ path }) => !blocked.includes(path));
		return {
			step,
			changes: done.map(({ path, status }) => ({ path: readable(path), status })),
			editedSince: done.flatMap(({ path }) => (later.has(path) ? readable(path) : [])),
			blocked: blocked.map(readable),
		};
	}
	throw new Failure("error", "Nothing to undo: the files are already as they were.");
}
