import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { changeFile } from "../shared/disk/locked-file.ts";
import { unixLines } from "../shared/text.ts";

const FORMAT = 1;

/** A text file whose first line gives its format. */
export interface StoreFile {
	path: string;
	header(format: number): string;
}

/** The lines after the header. A file that a person began needs none. */
export function readLines({ path, header }: StoreFile): string[] {
	if (!existsSync(path)) return [];
	const bytes = readFileSync(path);
	// Read or written back, the letters of another encoding would be lost.
	if (!isUtf8(bytes)) throw new Error(`${path} is not UTF-8, so it was left alone. Save it as UTF-8.`);
	const lines = unixLines(new TextDecoder().decode(bytes)).trimEnd().split("\n");
	const format = Number(/\d+/.exec(lines[0])?.[0]);
	if (lines[0].trim() !== header(format)) return lines;
	if (format === FORMAT) return lines.slice(1);
	throw new Error(`${path} is in format ${format}, and this lpi knows format ${FORMAT}. Update lpi.`);
}

/** Replaces the lines with those that `change` gives, if any. Safe against other writers and against a kill. */
export function changeLines(file: StoreFile, change: (lines: string[]) => string[] | undefined): Promise<void> {
	return changeFile(file.path, () => {
		const lines = change(readLines(file));
		return lines && `${[file.header(FORMAT), ...lines].join("\n")}\n`;
	});
}
