import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { manifestOrNone, starterOf } from "./files.ts";
import { readHistory } from "./history.ts";

const hasPage = (folder: string) => existsSync(join(folder, "index.html"));

/** A page in a package's `src` or `public` is built from the package's folder. */
const ownerOf = (folder: string) =>
	/\/(src|public|dist)$/.test(folder) && manifestOrNone(dirname(folder)).scripts?.build ? dirname(folder) : folder;

/** The sites that `lpi site` made in a session, wherever they lie and however the command was reached. */
export const sitesMadeIn = (session: string): string[] =>
	readHistory()
		.flatMap((design) => (design.session === session && design.folder) || [])
		.filter((folder) => hasPage(folder) || starterOf(folder));

/**
 * The sites that a website skill is working on when the session made none: the project itself, or else the folders
 * whose index.html the session wrote, or else the starters right under the project.
 */
export function sitesOfProject(cwd: string, written: string[]): string[] {
	if (hasPage(cwd)) return [cwd];
	const homes = written.filter((folder) => hasPage(folder) && !written.some((other) => folder.startsWith(`${other}/`)));
	if (homes.length > 0) return homes.map(ownerOf);
	return readdirSync(cwd)
		.map((name) => join(cwd, name))
		.filter(starterOf);
}
