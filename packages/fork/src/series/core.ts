import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ENV, lines, run, succeeds } from "../run.ts";

/** A git repository: the tag `upstream` is the pinned release, and the branch holds one commit for each patch. */
export const CORE = resolve(".core");
export const GIT_DIR = join(CORE, ".git");
export const BRANCH = "patched";

/** Without the user's git settings, so that everyone exports the same bytes. */
const options = (env: NodeJS.ProcessEnv = {}) => ({
	cwd: CORE,
	env: {
		...ENV,
		GIT_DIR,
		GIT_WORK_TREE: CORE,
		GIT_CONFIG_GLOBAL: "/dev/null",
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_EDITOR: "true",
		GIT_AUTHOR_NAME: "lpi",
		GIT_AUTHOR_EMAIL: "lpi@localhost",
		GIT_COMMITTER_NAME: "lpi",
		GIT_COMMITTER_EMAIL: "lpi@localhost",
		...env,
	},
});

export const git = (...args: string[]): string => run("git", args, options());
export const gitSucceeds = (...args: string[]): boolean => succeeds("git", args, options());

export const changedFiles = (): string[] => lines(git("status", "--porcelain"));
export const isMidRebase = (): boolean =>
	["rebase-merge", "rebase-apply"].some((name) => existsSync(join(GIT_DIR, name)));
export const subjects = (range = "upstream..HEAD"): string[] => lines(git("log", "--reverse", "--format=%s", range));

/** Commits a folder as it is, without touching the index or any branch. */
export function commitFolder(folder: string, message: string, parent?: string): string {
	const index = join(GIT_DIR, `index.${process.pid}`);
	const within = { ...options({ GIT_INDEX_FILE: index, GIT_WORK_TREE: folder }), cwd: folder };
	try {
		if (parent) run("git", ["read-tree", parent], within);
		run("git", ["add", "--all", ...(parent ? [] : ["--force"])], within);
		return git("commit-tree", run("git", ["write-tree"], within), "-m", message, ...(parent ? ["-p", parent] : []));
	} finally {
		rmSync(index, { force: true });
	}
}

/** Keeps the commits and the uncommitted files on a branch of their own, and returns its name. */
export function saveWork(): string {
	const commit = changedFiles().length > 0 ? commitFolder(CORE, "Uncommitted work", "HEAD") : git("rev-parse", "HEAD");
	const branch = `saved/${commit.slice(0, 8)}`;
	git("update-ref", `refs/heads/${branch}`, commit);
	return branch;
}

/** Puts the branch and the files at `commit`, whatever was going on. */
export function resetTo(commit: string): void {
	for (const name of ["rebase-merge", "rebase-apply"]) rmSync(join(GIT_DIR, name), { recursive: true, force: true });
	git("checkout", "--quiet", "--force", "-B", BRANCH, commit);
	git("clean", "--quiet", "--force", "-d");
}

/** A small record that the tool keeps beside git's own files. */
function record<T>(name: string) {
	const file = join(GIT_DIR, `lpi-${name}.json`);
	return {
		read: (): T | undefined => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined),
		write: (value: T): void => writeFileSync(file, JSON.stringify({ format: 1, ...value })),
		remove: (): void => rmSync(file, { force: true }),
	};
}

/** What `.core` was last made from or exported to, and its commit at that time. */
export const synced = record<{ upstream: string; patches: string; head: string }>("synced");

/** What `rebase --abort` goes back to. */
export const rebasing = record<{ from: Pins; to: Pins; head: string; lockfile: string; base?: string }>("rebase");

/** The versions that move together. */
export interface Pins {
	pi: string;
	typebox: string;
}
