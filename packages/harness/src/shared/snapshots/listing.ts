import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../run/endings.ts";
import { type RawPath, readable, runGit, type Store, splitPaths } from "./git.ts";

interface Listing {
	files: RawPath[];
	/** A folder's name ends in a slash. */
	ignored: RawPath[];
}

/** Installed packages count as ignored even where nobody has written a .gitignore yet. */
const EXCLUDES = [
	"--exclude-standard",
	...["node_modules", ".venv", "__pycache__"].map((name) => `--exclude=${name}/`),
];
const PATIENCE_S = 20;

async function list(cwd: string, env?: NodeJS.ProcessEnv): Promise<[string[], RawPath[]] | undefined> {
	const ask = (...args: string[]) =>
		runGit(["ls-files", "-z", "--others", ...EXCLUDES, ...args], { cwd, env, timeoutMs: PATIENCE_S * 1000 });
	const [files, ignored] = await Promise.all([ask("-t", "--stage"), ask("--ignored", "--directory")]);
	if (files.timedOut || ignored.timedOut) {
		throw new Failure("error", `listing ${cwd} took over ${PATIENCE_S} s. Start lpi in a smaller folder.`);
	}
	if (files.code === 0 && ignored.code === 0) return [splitPaths(files.stdout), splitPaths(ignored.stdout)];
}

/** False in a folder that a repository above it ignores, such as one for the dot files of a home folder. */
const isInRepository = async (cwd: string): Promise<boolean> =>
	existsSync(join(cwd, ".git")) || (await runGit(["check-ignore", "-q", "."], { cwd })).code === 1;

/**
 * The project's files, with those of the repositories nested in it. The user's own repository is asked where there is
 * one: only it knows all its ignore rules, and the files that it tracks in spite of them.
 */
export async function listFiles(store: Store, prefix: RawPath = ""): Promise<Listing> {
	const cwd = join(store.root, readable(prefix));
	const listed =
		((await isInRepository(cwd)) && (await list(cwd))) ||
		(await list(cwd, { GIT_DIR: store.dir, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: join(store.dir, "no-index") }));
	if (!listed) throw new Failure("error", `git cannot list ${cwd}. If this lasts, delete ${store.dir}.`);

	const [entries, ignored] = listed;
	// git also names a folder that merely holds nothing but ignored files, beside those files.
	const holders = new Set(ignored.map((path) => `${dirname(path)}/`));
	const listing: Listing = { files: [], ignored: ignored.flatMap((path) => (holders.has(path) ? [] : prefix + path)) };
	for (const entry of entries) {
		const untracked = entry.startsWith("?");
		const path = prefix + entry.slice(untracked ? 2 : entry.indexOf("\t") + 1);
		if (untracked ? !path.endsWith("/") : !entry.startsWith("160000", 2)) {
			listing.files.push(path);
			continue;
		}
		const folder = path.replace(/\/?$/, "/");
		if (!existsSync(join(store.root, readable(folder)))) continue;
		const nested = await listFiles(store, folder);
		listing.files = listing.files.concat(nested.files);
		listing.ignored = listing.ignored.concat(nested.ignored);
	}
	return listing;
}
