import { randomUUID } from "node:crypto";
import { accessSync, constants, cpSync, existsSync, renameSync, rmSync, type Stats } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, relative } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { isNoProject, realPlace } from "../disk/places.ts";
import { Failure } from "../run/endings.ts";
import type { Settings } from "../settings/schema.ts";
import { plural } from "../text.ts";
import { inspector, notePrivateFiles } from "./disk.ts";
import { createStore, git, joinPaths, onDisk, type RawPath, raw, readable, type Store, splitPaths } from "./git.ts";
import { listFiles } from "./listing.ts";

export type Limits = Settings["undo"];

export interface Snapshot {
	/** The id of the content: equal trees have equal ids. */
	tree: string;
	/** What was there and is not in the snapshot. A restore never deletes it. */
	leftOut: RawPath[];
}

/** Why a folder gets no snapshots: restoring it would take back what other programs have written. */
export function unfitReason(root: string): string | undefined {
	const shared = isNoProject(root, realPlace(homedir())) || [tmpdir(), "/tmp"].some((temp) => realPlace(temp) === root);
	if (shared) return `${root} is not a project's own folder. Start lpi in one.`;
}

/** Works on a copy of the index, so that neither a second lpi nor a kill can leave a lock or half an index behind. */
export async function withIndex<Result>(store: Store, work: (index: string) => Promise<Result>): Promise<Result> {
	const index = join(store.dir, `draft-${randomUUID()}`);
	try {
		return await work(index);
	} finally {
		rmSync(index, { force: true });
	}
}

function canRead(path: Buffer): boolean {
	try {
		accessSync(path, constants.R_OK);
		return true;
	} catch {
		return false;
	}
}

function checkSize(fresh: Map<RawPath, Stats>, { maxMegabytes }: Limits): void {
	const megabytes = [...fresh.values()].reduce((sum, { size }) => sum + size, 0) / 1e6;
	if (megabytes <= maxMegabytes) return;
	const [largest] = [...fresh].reduce((most, next) => (next[1].size > most[1].size ? next : most));
	throw new Failure(
		"error",
		`a snapshot would store ${Math.ceil(megabytes)} MB, and the limit is ${maxMegabytes} MB. Add large files such as ${readable(largest)} to .gitignore, or raise undo.maxMegabytes in lpi.json.`,
	);
}

/** Stores the project's files as they are now, and those of `also` even if they are ignored. Reads only what changed. */
export async function capture(store: Store, limits: Limits, also: RawPath[] = []): Promise<Snapshot> {
	const unfit = unfitReason(store.root);
	if (unfit) throw new Failure("error", unfit);
	createStore(store);
	return withIndex(store, async (index) => {
		const lastIndex = join(store.dir, "index");
		// git tells by the index's own time which of its entries are too fresh to be trusted.
		if (existsSync(lastIndex)) cpSync(lastIndex, index, { preserveTimestamps: true });
		const [listing, known, touched] = await Promise.all([
			listFiles(store),
			git(store, ["ls-files", "-z"], { index }).then(splitPaths),
			git(store, ["diff-files", "-z", "--name-only"], { index }).then(splitPaths),
		]);
		// Either may have been set to a folder of the project.
		const foreign = [getAgentDir(), homedir()].map((folder) => `${raw(relative(store.root, realPlace(folder)))}/`);
		const wanted = new Set(
			listing.files.filter((path) => !foreign.some((start) => path.startsWith(start))).concat(also),
		);
		if (wanted.size > limits.maxFiles) {
			throw new Failure(
				"error",
				`the project has ${plural(wanted.size, "file")}, and the limit is ${limits.maxFiles.toLocaleString("en")}. Add generated folders to .gitignore, or raise undo.maxFiles in lpi.json.`,
			);
		}

		const unchanged = new Set(known);
		for (const path of touched) unchanged.delete(path);
		const stat = inspector(store.root);
		const fresh = new Map<RawPath, Stats>();
		const leftOut = listing.ignored;
		for (const path of wanted) {
			const stats = unchanged.has(path) ? undefined : stat(path);
			if (!stats || stats.isDirectory()) continue;
			if (stats.isSymbolicLink() || (stats.isFile() && canRead(onDisk(store.root, path)))) fresh.set(path, stats);
			else leftOut.push(path);
		}
		checkSize(fresh, limits);
		notePrivateFiles(store, fresh);

		const update = (paths: RawPath[], ...flags: string[]) =>
			paths.length > 0 && git(store, ["update-index", ...flags, "-z", "--stdin"], { index, input: joinPaths(paths) });
		const gone = known.filter((path) => !fresh.has(path) && !(wanted.has(path) && unchanged.has(path)));
		await update(gone, "--force-remove");
		await update([...fresh.keys()], "--add", "--remove", "--replace");
		const tree = (await git(store, ["write-tree"], { index })).trim();
		if (existsSync(index)) renameSync(index, lastIndex);
		return { tree, leftOut };
	});
}
