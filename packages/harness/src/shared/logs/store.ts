import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { statePath } from "../paths.ts";

const MIB = 1024 * 1024;
const FILE_CAP = 16 * MIB;
const FOLDER_CAP = 256 * MIB;
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000;

/** Removes files that are a week old, and the oldest ones beyond the folder's cap. */
function sweep(folder: string): void {
	const files = readdirSync(folder).flatMap((name) => {
		const stats = statSync(join(folder, name), { throwIfNoEntry: false });
		return stats ? [{ name, size: stats.size, time: stats.mtimeMs }] : [];
	});
	let total = 0;
	for (const { name, size, time } of files.sort((a, b) => b.time - a.time)) {
		total += size;
		if (total > FOLDER_CAP || Date.now() - time > KEPT_FOR_MS) rmSync(join(folder, name), { force: true });
	}
}

function capped(text: string): Buffer {
	const bytes = Buffer.from(text);
	if (bytes.length <= FILE_CAP) return bytes;
	const note = Buffer.from(`\n[${bytes.length - FILE_CAP} bytes were not kept]\n`);
	return Buffer.concat([bytes.subarray(0, FILE_CAP / 2), note, bytes.subarray(-FILE_CAP / 2)]);
}

/** Keeps text that the model is not shown, and gives the file's path; undefined if the disk refuses it. */
export type Store = (text: string) => string | undefined;

export function createStore(): Store {
	let sinceSweep = Number.POSITIVE_INFINITY;
	return (text) => {
		const folder = statePath("out");
		// The name is short, since the model pays for it in every result.
		const path = join(folder, `${randomBytes(4).toString("hex")}.txt`);
		try {
			mkdirSync(folder, { recursive: true, mode: 0o700 });
			if (sinceSweep > FILE_CAP) {
				sweep(folder);
				sinceSweep = 0;
			}
			writeFileSync(path, capped(text), { mode: 0o600, flag: "wx" });
			sinceSweep += text.length;
			return path;
		} catch {
			return undefined;
		}
	};
}
