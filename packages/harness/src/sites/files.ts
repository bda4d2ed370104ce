import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../shared/text.ts";

export interface Manifest {
	scripts?: Record<string, string>;
	dependencies?: Record<string, string>;
	devDependencies?: Record<string, string>;
	/** Written by `lpi site new`. */
	lpi?: { format: number; starter: string };
}

/** The files under a folder, as relative paths, without dot files and the folders that `skip` names. */
export function filesUnder(root: string, skip: (path: string) => boolean = () => false, under = ""): string[] {
	return readdirSync(join(root, under), { withFileTypes: true })
		.sort((a, b) => a.name.localeCompare(b.name, "en"))
		.flatMap((entry) => {
			const path = join(under, entry.name);
			if (entry.name.startsWith(".") || entry.name === "node_modules" || skip(path)) return [];
			return entry.isDirectory() ? filesUnder(root, skip, path) : entry.isFile() ? [path] : [];
		});
}

/** A folder's package.json; empty when it has none. Throws when that is not JSON. */
export function manifestOf(folder: string): Manifest {
	const path = join(folder, "package.json");
	return existsSync(path) ? { ...JSON.parse(readText(path)) } : {};
}

/** For those who can do without: a damaged package.json is the build's to report. */
export function manifestOrNone(folder: string): Manifest {
	try {
		return manifestOf(folder);
	} catch {
		return {};
	}
}

/** The starter that a folder was made from, if it was. */
export const starterOf = (folder: string): string | undefined => manifestOrNone(folder).lpi?.starter;
