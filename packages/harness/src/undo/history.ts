import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeWhole } from "atomically";
import { statePath } from "../shared/paths.ts";
import type { Snapshot } from "../shared/snapshots/capture.ts";
import { git, STORE_FOLDER, type Store } from "../shared/snapshots/git.ts";

/** A prompt or an undo, with the files around it. */
export interface Step {
	version: 1;
	/** Sorts by time. */
	id: string;
	at: number;
	label: string;
	before: Snapshot;
	/** Missing while the step runs, and when lpi was killed in it. */
	after?: string;
}

const DAY_MS = 86_400_000;
const UNUSED_DAYS = 30;

const filesOf = ({ dir }: Store, id: string) => ({
	record: join(dir, "history", `${id}.json`),
	before: join(dir, "refs/snapshots", `${id}-before`),
	after: join(dir, "refs/snapshots", `${id}-after`),
});

function idsOf({ dir }: Store): string[] {
	const names = existsSync(join(dir, "history")) ? readdirSync(join(dir, "history")) : [];
	return names
		.flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
		.sort()
		.reverse();
}

/** Newest first. */
export const stepsOf = (store: Store): Step[] =>
	idsOf(store).map((id) => JSON.parse(readFileSync(filesOf(store, id).record, "utf8")));

/** The refs keep a step's objects from being pruned, so they are written before its record. */
export function save(store: Store, step: Step): Step {
	const files = filesOf(store, step.id);
	writeWhole(files.before, `${step.before.tree}\n`, { fsync: false });
	if (step.after) writeWhole(files.after, `${step.after}\n`, { fsync: false });
	writeWhole(files.record, JSON.stringify(step), { fsync: false });
	return step;
}

export function begin(store: Store, label: string, before: Snapshot): Step {
	// A clock that was set back must not file this step behind an older one.
	const place = Math.max(Date.now(), Number.parseInt(idsOf(store)[0] ?? "0", 10) + 1);
	return save(store, { version: 1, id: `${place}-${process.pid}`, at: Date.now(), label, before });
}

function forget(store: Store, id: string): void {
	for (const path of Object.values(filesOf(store, id))) rmSync(path, { force: true });
}

const olderThan = (days: number, path: string): boolean =>
	Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > days * DAY_MS;

/** Once a day, frees what no step needs and the stores of projects that are no longer worked on. */
async function prune(store: Store): Promise<void> {
	const stamp = join(store.dir, "pruned");
	const first = !existsSync(stamp);
	if (!first && !olderThan(1, stamp)) return;
	writeFileSync(stamp, "");
	for (const project of readdirSync(statePath("projects"))) {
		const dir = statePath("projects", project, STORE_FOLDER);
		if (olderThan(UNUSED_DAYS, dir)) rmSync(dir, { recursive: true, force: true });
	}
	for (const name of readdirSync(store.dir)) {
		if (name.startsWith("draft-") && olderThan(1, join(store.dir, name))) rmSync(join(store.dir, name));
	}
	// A day's grace spares what another lpi has captured and not yet recorded.
	if (!first) await git(store, ["prune", "--expire=1.day.ago"]);
}

/** Closes a step, which is dropped if it changed nothing, and keeps the newest `keep`. */
export async function finish(store: Store, step: Step, after: string, keep: number): Promise<void> {
	if (after === step.before.tree) forget(store, step.id);
	else save(store, { ...step, after });
	for (const id of idsOf(store).slice(keep)) forget(store, id);
	await prune(store);
}
