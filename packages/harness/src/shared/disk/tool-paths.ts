import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expandHome, realPlace } from "./places.ts";

/** The file that `read`, `edit` and `write` work on when they are given this path. */
export const toolTarget = (path: string, cwd: string): string =>
	realPlace(resolve(cwd, path.startsWith("file://") ? fileURLToPath(path) : expandHome(path)));
