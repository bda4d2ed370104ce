import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** File contents by relative path. An object is written as JSON. */
export type Files = Record<string, string | Uint8Array | object>;

const made: string[] = [];

export function writeFiles(root: string, files: Files): void {
	for (const [name, content] of Object.entries(files)) {
		const path = join(root, name);
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(
			path,
			typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
		);
	}
}

/** A temporary folder with these files. It is removed after the test file has run. */
export function scratch(files: Files = {}): string {
	const root = realpathSync(mkdtempSync(join(tmpdir(), "lpi-test-")));
	made.push(root);
	writeFiles(root, files);
	return root;
}

export function removeScratch(): void {
	for (const root of made.splice(0)) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
