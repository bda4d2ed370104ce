import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join, parse, relative } from "node:path";
import type { FileCall } from "./call.ts";

const MAX_NAMES = 15;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** The start of a folder's listing, on one line. */
export async function firstNames(folder: string): Promise<string> {
	const names = (await namesIn(folder)).filter((file) => !file.startsWith(".")).sort();
	return names.slice(0, MAX_NAMES).join(", ") + (names.length > MAX_NAMES ? ", …" : "") || "no files";
}

/** The file beside a missing one whose name is the same once `fold` has been over both. */
async function namesake(target: string, fold: (name: string) => string): Promise<string | undefined> {
	const wanted = fold(basename(target));
	const found = (await namesIn(dirname(target))).find((name) => fold(name) === wanted);
	return found && join(dirname(target), found);
}

/** macOS names screenshots with spaces, accents and apostrophes that a model types in their plain forms. */
export const otherSpelling = (target: string): Promise<string | undefined> =>
	namesake(target, (name) => name.normalize("NFKC").replaceAll("’", "'"));

/** The error for a missing file. It names files that do exist, since a small model told to look for them does not. */
export async function missing({ name, target, ctx: { cwd } }: FileCall): Promise<Error> {
	// Models invent the start of a path, such as `/tmp/` or `/workspace/`.
	const endings = target.split("/").map((_, index, parts) => join(cwd, ...parts.slice(index)));
	const near =
		endings.find((path) => existsSync(path)) ??
		(await namesake(target, (file) => parse(file).name.toLowerCase().replace(/[-_ ]/g, "")));
	if (near) return new Error(`${name} does not exist. Did you mean ${relative(cwd, near)}?`);
	return new Error(`${name} does not exist. The working folder has: ${await firstNames(cwd)}`);
}
