import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { Type } from "typebox";
import type { Harness } from "../shared/harness.ts";
import { refuseSecrets } from "../shared/research/secrets.ts";
import { readText } from "../shared/text.ts";
import { addTool, textResult } from "../shared/tools.ts";

const FORMAT = "<!-- lpi handoff, format 1 -->";

/** A file name for this moment, in UTC, that is not taken yet. */
function freeName(folder: string, time: Date): string {
	const stamp = time.toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
	let name = `${stamp}.md`;
	for (let count = 2; existsSync(join(folder, name)); count++) name = `${stamp}_${count}.md`;
	return name;
}

/** A tool, because a model knows neither the time nor that the pointer must follow the file. */
export function handoffTool(lpi: Harness): void {
	addTool(lpi, {
		name: "handoff_write",
		index: "",
		description: "Save a note for the next session in handoff/, and point handoff/LATEST.md at it.",
		parameters: Type.Object({ text: Type.String({ minLength: 1, description: "The whole note, as Markdown" }) }),
		async execute(_id, { text }) {
			refuseSecrets(text);
			const { writeFileSync } = await import("atomically");
			const folder = join(lpi.cwd, "handoff");
			const pointer = join(folder, "LATEST.md");
			mkdirSync(folder, { recursive: true });
			const name = freeName(folder, new Date());
			writeFileSync(join(folder, name), `${FORMAT}\n${text.trim()}\n`);
			const link = `${FORMAT}\nThe latest handoff is handoff/${name}\n`;
			// A LATEST.md that someone wrote in is a note in its own right.
			if (existsSync(pointer) && !/^<!--.*-->\nThe latest handoff is \S+\s*$/.test(readText(pointer))) {
				renameSync(pointer, join(folder, freeName(folder, statSync(pointer).mtime)));
			}
			writeFileSync(pointer, link);
			return textResult(`Saved handoff/${name}, and handoff/LATEST.md points at it.`);
		},
	});
}
