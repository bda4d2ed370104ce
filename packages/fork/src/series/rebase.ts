import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { ENV, indent, lines, run, Stop, succeeds } from "../run.ts";
import { BRANCH, git, gitSucceeds, isMidRebase, rebasing, resetTo, saveWork, subjects } from "./core.ts";
import { readSeries, testOf } from "./patches.ts";
import { pinsOfRelease, readPins, writePins } from "./pins.ts";
import { prepare, refuseDuringRebase, refuseUncommitted, unexported, writePatches } from "./sync.ts";
import { commitUpstream, linkDependencies } from "./upstream.ts";

const LOCKFILE = "pnpm-lock.yaml";
const NEXT = `Then run:     pnpm fork rebase --continue
To give up:   pnpm fork rebase --abort`;

const install = () => run("pnpm", ["install", "--no-frozen-lockfile"]);
const conflicted = () => lines(git("diff", "--name-only", "--diff-filter=U"));

function current() {
	const rebase = rebasing.read();
	if (!rebase) throw new Stop("No rebase is under way. Start one with: pnpm fork rebase <version>");
	return rebase;
}

/** Runs one git rebase command, and stops with instructions if it meets a conflict. */
function replay(...args: string[]): void {
	try {
		git("-c", "merge.conflictStyle=diff3", "rebase", ...args);
	} catch (error) {
		if (conflicted().length === 0) throw error;
		throw new Stop(`"${git("log", "-1", "--format=%s", "REBASE_HEAD")}" conflicts with pi ${current().to.pi} in:
${indent(conflicted().map((file) => `.core/${file}`))}
Edit each file until no conflict marker is left. To drop the patch, keep upstream's side, which comes first.
${NEXT}`);
	}
}

/** The patches whose tests pass on the published release. */
function unneeded(): string[] {
	const env = { ...ENV, LPI_UNPATCHED: "1" };
	return Object.entries(readSeries()).flatMap(([name, patch]) => {
		const test = testOf(patch);
		return test && existsSync(test) && succeeds("pnpm", ["exec", "vitest", "run", test], { env }) ? [name] : [];
	});
}

function finish(base: string): void {
	const { from, to, head } = current();
	refuseUncommitted();
	if (!succeeds("pnpm", ["test:providers"], { stdio: "inherit" }))
		throw new Stop(
			`The patches apply to pi ${to.pi}, but the provider tests fail. Fix the commits in .core, or the tests.\n${NEXT}`,
		);

	const kept = subjects(`${base}..HEAD`);
	const dropped = subjects(`upstream..${head}`).filter((subject) => !kept.includes(subject));
	git("tag", "--force", "upstream", base);
	writePatches();
	rebasing.remove();

	console.log(`Moved ${kept.length} patches from pi ${from.pi} to ${to.pi}.`);
	if (dropped.length > 0) console.log(`Redundant and dropped, since upstream has the change:\n${indent(dropped)}`);
	const passing = unneeded();
	if (passing.length > 0) console.log(`Probably redundant, since their tests pass without them:\n${indent(passing)}`);
	console.log("Run pnpm typecheck and pnpm test, then commit the manifests, the lockfile and patches/.");
}

export async function startRebase(version: string): Promise<void> {
	refuseDuringRebase();
	await prepare();
	const work = unexported();
	if (work.length > 0) throw new Stop(`Export this work in .core first, with pnpm fork export:\n${indent(work)}`);
	const [from, to] = [readPins(), pinsOfRelease(version)];
	if (from.pi === to.pi) return console.log(`The fork is on pi ${to.pi} already.`);

	rebasing.write({ from, to, head: git("rev-parse", "HEAD"), lockfile: readFileSync(LOCKFILE, "utf8") });
	try {
		continueRebase();
	} catch (error) {
		// Without the new release there is nothing to continue with.
		if (!current().base) abortRebase();
		throw error;
	}
}

export function continueRebase(): void {
	const rebase = current();
	let { base } = rebase;
	if (!base) {
		writePins(rebase.to);
		install();
		// Both releases are in one repository, which a three-way merge needs.
		base = commitUpstream();
		rebasing.write({ ...rebase, base });
		linkDependencies();
	}
	if (isMidRebase()) {
		const marked = conflicted().filter((file) => gitSucceeds("grep", "-qE", "^(<{7}|>{7}|\\|{7}) ", "--", file));
		if (marked.length > 0)
			throw new Stop(`Conflict markers are left in:\n${indent(marked.map((file) => `.core/${file}`))}\n${NEXT}`);
		git("add", "--all");
		replay("--continue");
	} else if (!gitSucceeds("merge-base", "--is-ancestor", base, "HEAD")) {
		git("checkout", "--quiet", "-B", BRANCH);
		replay("--empty=drop", "--onto", base, "upstream");
	}
	finish(base);
}

export function abortRebase(): void {
	const { from, head, lockfile, base } = current();
	if (base) console.log(`What you had so far is on the branch ${saveWork()} of .core.`);
	resetTo(head);
	writePins(from);
	writeFileSync(LOCKFILE, lockfile);
	install();
	linkDependencies();
	rebasing.remove();
	console.log(`Back on pi ${from.pi}.`);
}
