import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { getAgentDir } from "@earendil-works/pi-coding-agent";

declare global {
	/** Set by the binary: the folder that it unpacked its files into. */
	var LPI_PACKAGE_DIR: string | undefined;
}

/** A file that ships with the harness, such as `skills` or `agents`. Always a real path on disk. */
export function assetPath(...parts: string[]): string {
	const unpacked = globalThis.LPI_PACKAGE_DIR;
	return join(unpacked ? join(unpacked, "lpi") : fileURLToPath(new URL("../..", import.meta.url)), ...parts);
}

/** A path in lpi's own state, which lives beside pi's. */
export const statePath = (...parts: string[]): string => join(getAgentDir(), "lpi", ...parts);

/** A path in the state that lpi keeps for one project, outside that project. */
export function projectStatePath(cwd: string, ...parts: string[]): string {
	const real = realpathSync(cwd);
	const key = `${basename(real).slice(0, 40)}-${createHash("sha256").update(real).digest("hex").slice(0, 10)}`;
	return statePath("projects", key, ...parts);
}
