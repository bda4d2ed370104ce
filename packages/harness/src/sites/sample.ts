import { existsSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "../shared/paths.ts";
import { plural, readText } from "../shared/text.ts";
import { starterOf } from "./files.ts";

/** Shorter texts, such as "Back to top", can be right for any site. */
const SENTENCE = /(?<=>|description" content=")[^<>"{\n]{22,}/g;

/** Says so when a site still has sentences of the starter that it was made from. */
export function sampleNote(folder: string): string | undefined {
	const starter = starterOf(folder);
	const pages = [assetPath("starters", `${starter}`, "index.html"), join(folder, "index.html")];
	if (!starter || !pages.every(existsSync)) return;
	const [sample, page] = pages.map(readText);
	const left = (sample.match(SENTENCE) ?? []).filter((sentence) => page.includes(sentence));
	if (left.length === 0) return;
	const quoted = left.slice(0, 2).map((sentence) => `"${sentence.trim()}"`);
	return `index.html still has ${plural(left.length, "line")} of the starter's sample text, such as ${quoted.join(" and ")}.`;
}
