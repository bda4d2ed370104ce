import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { git } from "./core.ts";

export const PATCHES = resolve("patches");

/** Patch texts by file name, in order. */
type Series = Record<string, string>;

export function readSeries(folder = PATCHES): Series {
	mkdirSync(folder, { recursive: true });
	const names = readdirSync(folder).filter((name) => name.endsWith(".patch"));
	return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** The commits of `.core` as patches. No hash, count or git version is in them, so they change only with the commit. */
export function formatSeries(): Series {
	const folder = mkdtempSync(join(tmpdir(), "lpi-patches-"));
	try {
		git(
			"format-patch",
			"--zero-commit",
			"--no-signature",
			"--no-numbered",
			"--no-stat",
			"--full-index",
			"-o",
			folder,
			"upstream",
		);
		return readSeries(folder);
	} finally {
		rmSync(folder, { recursive: true });
	}
}

export function writeSeries(series: Series): void {
	for (const [name, text] of Object.entries(series)) writeFileSync(join(PATCHES, name), text);
	for (const name of Object.keys(readSeries())) if (!(name in series)) rmSync(join(PATCHES, name));
}

/** The provider test that a patch's message names. */
export function testOf(patch: string): string | undefined {
	const name = /^Test: (\S+)$/m.exec(patch)?.[1];
	return name && `packages/fork/test/providers/${name}`;
}
