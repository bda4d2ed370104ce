import { createHash, randomUUID } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { access, mkdir, open, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { formatSize } from "@earendil-works/pi-coding-agent";
import type { FileCall } from "./call.ts";
import { type Document, parse } from "./document.ts";
import { codecOf } from "./encoding.ts";
import { firstNames } from "./missing.ts";

/** A larger file is only read as a stream, and is neither edited nor replaced. */
export const MAX_BYTES = 16 * 1024 * 1024;

export const digestOf = (content: Buffer | string): string =>
	createHash("sha256").update(content).digest("base64url").slice(0, 16);

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

/** Undefined when nothing is there. Anything but a plain file is refused, since opening a pipe may never return. */
export async function statFile({ name, target }: FileCall): Promise<Stats | undefined> {
	const stats = await stat(target).catch((error) => {
		if (codeOf(error) !== "ENOENT") throw error;
	});
	if (!stats || stats.isFile()) return stats ?? undefined;
	if (stats.isDirectory())
		throw new Error(`${name} is a folder. Give the path of a file. It has: ${await firstNames(target)}`);
	throw new Error(`${name} is a ${stats.isFIFO() ? "pipe" : stats.isSocket() ? "socket" : "device"}, not a file.`);
}

export interface Loaded {
	stats: Stats;
	digest: string;
	/** Absent for a binary. */
	document?: Document;
}

export async function load({ name, target }: FileCall, stats: Stats): Promise<Loaded> {
	if (stats.size > MAX_BYTES) {
		throw new Error(
			`${name} is ${formatSize(stats.size)}, over this tool's ${formatSize(MAX_BYTES)}. Change it with bash.`,
		);
	}
	const bytes = await readFile(target);
	const codec = await codecOf(bytes);
	return { stats, digest: digestOf(bytes), document: codec && parse(bytes, codec) };
}

/** Errors of a file that may be written but not replaced: its folder is read-only, or it is mounted by itself. */
const IRREPLACEABLE = new Set(["EACCES", "EPERM", "EBUSY", "EROFS"]);

/** Stores the whole content or none of it, with the mode and the owner of the file that it replaces. */
export async function save({ name, target }: FileCall, bytes: Buffer, before?: Stats): Promise<void> {
	if (!before) await mkdir(dirname(target), { recursive: true });
	else await access(target, constants.W_OK).catch(() => Promise.reject(new Error(`${name} is read-only.`)));
	const draft = join(dirname(target), `.lpi-${randomUUID()}`);
	try {
		const file = await open(draft, "wx", before?.mode);
		try {
			await file.writeFile(bytes);
			if (before) {
				await file.chown(before.uid, before.gid);
				await file.chmod(before.mode);
				await file.datasync();
			}
		} finally {
			await file.close();
		}
		await rename(draft, target);
	} catch (error) {
		await rm(draft, { force: true });
		if (!IRREPLACEABLE.has(codeOf(error))) throw error;
		await writeFile(target, bytes);
	}
}
