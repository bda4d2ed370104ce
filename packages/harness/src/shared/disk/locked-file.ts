import { mkdirSync } from "node:fs";
import { dirname } from "node:path";

/** A lock that is this old belongs to a process that was killed. */
const STALE_MS = 5000;

/** Runs `work` while no other lpi holds this file. */
export async function whileLocked<Result>(path: string, work: () => Result): Promise<Result> {
	const { default: lockfile } = await import("proper-lockfile");
	mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
	const release = await lockfile.lock(path, {
		realpath: false,
		stale: STALE_MS,
		retries: { retries: 400, minTimeout: 5, maxTimeout: 75, randomize: true },
	});
	try {
		return work();
	} finally {
		await release();
	}
}

/**
 * Replaces a file with the text that `change` gives, while no other lpi may. `change` reads the file itself, and may
 * return nothing to leave it alone. A kill at any moment leaves the old text or the new.
 */
export async function changeFile(path: string, change: () => string | undefined): Promise<void> {
	const { writeFileSync } = await import("atomically");
	await whileLocked(path, () => {
		const text = change();
		if (text !== undefined) writeFileSync(path, text);
	});
}
