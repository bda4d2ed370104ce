import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";

/** True for the folder itself and for all below it. Both paths are absolute and normalised. */
export const isWithin = (folder: string, path: string): boolean =>
	path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);

export const expandHome = (path: string, home = homedir()): string => path.replace(/^~(?=\/|$)/, () => home);

/** The home folder and the system's folders above it hold much that belongs to no project. */
export const isNoProject = (folder: string, home: string): boolean =>
	folder === home || (isWithin(folder, home) && /^\/((usr\/|var\/)?home|Users)?$/.test(folder));

/** The system gives up on a chain of links at about this length. */
const MOST_LINKS = 40;

/** Where an absolute path leads, also when its end does not exist yet. As for the system, `..` applies after a link. */
export function realPlace(path: string, links = 0): string {
	let place = "/";
	for (const name of path.split("/")) {
		place = join(place, name);
		try {
			if (!lstatSync(place).isSymbolicLink()) {
				// Gives the stored letter case, where the file system ignores it.
				if (process.platform === "darwin") place = realpathSync.native(place);
			} else if (links < MOST_LINKS) {
				const target = readlinkSync(place);
				place = realPlace(isAbsolute(target) ? target : `${dirname(place)}/${target}`, ++links);
			}
		} catch {
			// What does not exist is no link.
		}
	}
	return place;
}
