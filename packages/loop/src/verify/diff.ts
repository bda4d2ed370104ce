import { runProgram } from "@lpi/harness/shared/processes/processes";
import { openSnapshots } from "@lpi/harness/shared/snapshots/index";
import type { RunRecord } from "../run/record.ts";

/** What the repository has not committed, new files included. */
async function uncommitted(workdir: string): Promise<string> {
	const git = (...args: string[]) => runProgram("git", args, { cwd: workdir });
	const diff = ["diff", "--no-color", "--no-ext-diff"];
	const tracked = await git(...diff, "HEAD", "--", ".");
	if (tracked.code !== 0)
		throw new Error(`no run of ${workdir} is on record, and it has no git commit to compare with.`);
	const added = (await git("ls-files", "-z", "--others", "--exclude-standard")).stdout.split("\0").filter(Boolean);
	const patches = [tracked.stdout];
	for (const path of added.slice(0, 200))
		patches.push((await git(...diff, "--no-index", "--", "/dev/null", path)).stdout);
	return patches.join("");
}

/** The work to judge: all that has changed since the first of these runs began. */
export async function diffOf(workdir: string, [first]: RunRecord[]): Promise<string> {
	if (!first?.workdirChange.before) return uncommitted(workdir);
	const snapshots = openSnapshots(workdir);
	return snapshots.diff(first.workdirChange.before, await snapshots.capture());
}
