import { existsSync, lstatSync, readFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileSync } from "atomically";
import { onDisk, type RawPath, type Store } from "./git.ts";

/** Looks at a project's paths as git does: nothing lies behind a link. */
export function inspector(root: string) {
	const folders = new Map<RawPath, Stats | undefined>();

	function stat(path: RawPath): Stats | undefined {
		const parent = dirname(path);
		if (parent !== "." && !folders.has(parent)) folders.set(parent, stat(parent));
		if (parent !== "." && !folders.get(parent)?.isDirectory()) return;
		try {
			return lstatSync(onDisk(root, path));
		} catch {
			return;
		}
	}
	return stat;
}

const privatePath = ({ dir }: Store) => join(dir, "private.json");

/** The files that only their owner may read, which git does not record and a restore must not lay open. */
export const privateFiles = (store: Store): Set<RawPath> =>
	new Set(existsSync(privatePath(store)) ? JSON.parse(readFileSync(privatePath(store), "utf8")) : []);

export function notePrivateFiles(store: Store, seen: Map<RawPath, Stats>): void {
	const known = privateFiles(store);
	const news = [...seen].filter(([path, stats]) => stats.isFile() && known.has(path) !== ((stats.mode & 0o004) === 0));
	for (const [path] of news) if (!known.delete(path)) known.add(path);
	if (news.length > 0) writeFileSync(privatePath(store), JSON.stringify([...known]), { fsync: false });
}
