import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeWhole } from "atomically";
import { type ProcessOptions, runProgram } from "../processes/processes.ts";
import { Failure } from "../run/endings.ts";

/** The layout of a store is part of its folder's name. */
export const STORE_FOLDER = "snapshots-v1";

/** A project folder and the git folder, outside it, that holds its snapshots. */
export interface Store {
	root: string;
	dir: string;
}

/** A path as git gives it, one character a byte, since a file's name need not be UTF-8. */
export type RawPath = string;

export const readable = (path: RawPath): string => Buffer.from(path, "latin1").toString();
export const raw = (path: string): RawPath => Buffer.from(path).toString("latin1");
export const onDisk = (root: string, path: RawPath): Buffer => Buffer.from(`${raw(root)}/${path}`, "latin1");
export const splitPaths = (output: string): RawPath[] => output.split("\0").slice(0, -1);
export const joinPaths = (paths: RawPath[]): Buffer => Buffer.from(paths.map((path) => `${path}\0`).join(""), "latin1");

const CONFIG = `[core]
	repositoryformatversion = 0
	compression = 1
	bigFileThreshold = 1024g
	quotePath = false
	protectNTFS = false
[gc]
	auto = 0
`;

/** Outranks the project's own attributes, so that bytes are stored and restored as they are. */
const ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n";

/** Every step may be repeated, by another process too, and HEAD comes last. */
export function createStore({ dir }: Store): void {
	if (existsSync(join(dir, "HEAD"))) return;
	for (const folder of ["objects", "refs/snapshots", "info", "history"]) {
		mkdirSync(join(dir, folder), { recursive: true, mode: 0o700 });
	}
	writeFileSync(join(dir, "config"), CONFIG);
	writeFileSync(join(dir, "info/attributes"), ATTRIBUTES);
	writeWhole(join(dir, "HEAD"), "ref: refs/heads/none\n", { fsync: false });
}

/** Runs git, deaf to the `GIT_*` variables that a hook or the user's shell has set for some repository. */
export async function runGit(args: string[], { env, ...options }: ProcessOptions) {
	const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_|EXEC_PATH)/.test(name));
	try {
		return await runProgram("git", ["-c", "core.fsmonitor=false", ...args], {
			encoding: "latin1",
			keep: 100_000_000,
			...options,
			env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", ...env },
		});
	} catch {
		throw new Failure("error", "git is not installed. Install it to get snapshots.");
	}
}

/** Runs git on the store, without the user's configuration, and returns what it prints. */
export async function git(
	{ root, dir }: Store,
	args: string[],
	{ index = join(dir, "index"), ...options }: ProcessOptions & { index?: string } = {},
): Promise<string> {
	const { code, stdout, output } = await runGit(args, {
		...options,
		cwd: root,
		env: {
			GIT_DIR: dir,
			GIT_WORK_TREE: root,
			GIT_INDEX_FILE: index,
			GIT_CONFIG_NOSYSTEM: "1",
			GIT_CONFIG_GLOBAL: undefined,
			GIT_CONFIG_COUNT: undefined,
			GIT_CONFIG_PARAMETERS: undefined,
			HOME: dir,
			XDG_CONFIG_HOME: dir,
		},
	});
	if (code === 0) return stdout;
	const cause = output.trim().split("\n").at(-1)?.slice(-300);
	throw new Failure("error", `git ${args[0]} failed (${cause}). If this lasts, delete ${dir}.`);
}
