import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { indent, Stop } from "../run.ts";
import { changedFiles, GIT_DIR, git, gitSucceeds, isMidRebase, rebasing, resetTo, saveWork, synced } from "./core.ts";
import { formatSeries, PATCHES, readSeries, writeSeries } from "./patches.ts";
import { commitUpstream, installedVersion, linkDependencies, upstreamInputs } from "./upstream.ts";

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");
const inputs = () => ({ upstream: digest(upstreamInputs()), patches: digest(readSeries()) });
const markSynced = () => synced.write({ ...inputs(), head: git("rev-parse", "HEAD") });

/** True when `.core` was made from the release and the patches that are here now. */
export function isCurrent(): boolean {
	const [last, now] = [synced.read(), inputs()];
	return last?.upstream === now.upstream && last.patches === now.patches;
}

/** What `.core` holds that was never exported, one line for each. */
export function unexported(): string[] {
	const last = synced.read();
	if (!last) return [];
	const rewritten = git("rev-parse", "HEAD") !== last.head && digest(formatSeries()) !== last.patches;
	return [
		...(isMidRebase() ? ["an unfinished git rebase or git am"] : []),
		...(rewritten ? ["new, changed or removed commits"] : []),
		...changedFiles().map((line) => `uncommitted: ${line.trim()}`),
	];
}

export function refuseDuringRebase(): void {
	const rebase = rebasing.read();
	if (rebase)
		throw new Stop(`The rebase onto pi ${rebase.to.pi} is unfinished. Run: pnpm fork rebase --continue, or --abort`);
}

const bothChanged = (work: string[]) =>
	new Stop(`patches/ or the pinned release has changed, and .core holds work that was never exported:
${indent(work)}
To keep that work on a branch of .core and start from patches/, run: pnpm fork prepare --save`);

function generate(save: boolean): void {
	git("init", "--quiet");
	mkdirSync(join(GIT_DIR, "info"), { recursive: true });
	writeFileSync(join(GIT_DIR, "info/exclude"), "node_modules\n");
	const work = unexported();
	if (work.length > 0 && !save) throw bothChanged(work);
	if (work.length > 0) console.error(`Your work is on the branch ${saveWork()} of .core. Use git cherry-pick there.`);
	// After an interrupted run nothing says whose files these are.
	else if (!synced.read() && gitSucceeds("rev-parse", "--verify", "HEAD")) saveWork();

	synced.remove();
	git("tag", "--force", "upstream", commitUpstream());
	resetTo("upstream");
	for (const name of Object.keys(readSeries())) {
		if (gitSucceeds("am", "--3way", "--keep-cr", join(PATCHES, name))) continue;
		resetTo("HEAD");
		throw new Stop(`patches/${name} does not apply to pi ${installedVersion()}.
If you edited it, restore it and make the change in .core. If you moved the pin, move it back and run: pnpm fork rebase <version>`);
	}
	linkDependencies();
	markSynced();
}

/** Brings `.core` up to date with the installed release and `patches/`. With `save`, also sets unexported work aside. */
export async function prepare(save = false): Promise<void> {
	if (save) refuseDuringRebase();
	const isReady = () => rebasing.read() || (isCurrent() && !(save && unexported().length > 0));
	if (isReady()) return;
	mkdirSync(GIT_DIR, { recursive: true });
	const { lock } = await import("proper-lockfile");
	// The work below blocks the timer that keeps a lock fresh, hence the long life.
	const release = await lock(join(GIT_DIR, "lpi"), {
		realpath: false,
		stale: 120_000,
		retries: { retries: 700, factor: 1, minTimeout: 200 },
	});
	try {
		if (!isReady()) generate(save);
	} finally {
		await release();
	}
}

export function refuseUncommitted(): void {
	if (isMidRebase()) throw new Stop("Finish or abort the git rebase or git am in .core first.");
	const files = changedFiles();
	if (files.length > 0) throw new Stop(`Commit these in .core first, or they would be left out:\n${indent(files)}`);
}

/** Writes the commits of `.core` to `patches/`. */
export function writePatches(): void {
	writeSeries(formatSeries());
	markSynced();
}

export async function exportPatches(): Promise<void> {
	refuseDuringRebase();
	// Refuses when patches/ has changed too: the export would undo that change.
	await prepare();
	refuseUncommitted();
	writePatches();
	console.log(`Wrote ${Object.keys(readSeries()).length} patches to patches/.`);
}
