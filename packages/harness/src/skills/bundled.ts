import { existsSync, readdirSync } from "node:fs";
import { assetPath } from "../shared/paths.ts";
import { readText } from "../shared/text.ts";
import { type Listed, type SkillFile, skillFile } from "./catalog.ts";

export const isBundled = (path: string): boolean => path.startsWith(`${assetPath("skills")}/`);

/**
 * Reads `key: value` lines and lists, which is all that lpi's own skills use; a test holds them to it. Every start
 * reads them, and warming up the YAML parser takes several milliseconds.
 */
function plainFrontmatter(text: string) {
	const end = text.indexOf("\n---\n");
	const frontmatter: Record<string, string | string[]> = {};
	for (const field of text
		.slice(4, end)
		.trim()
		.split(/\n+(?=\w)/)) {
		const [first, ...items] = field.split(/\n+ *- /);
		const colon = first.indexOf(":");
		frontmatter[first.slice(0, colon)] = items.length > 0 ? items : first.slice(colon + 2);
	}
	return { frontmatter, body: text.slice(end + 5).trim() };
}

/** The skills that ship with lpi, for every platform. */
export function bundledSkills(): { skill: Listed; file: SkillFile }[] {
	const folder = assetPath("skills");
	return readdirSync(folder)
		.sort()
		.flatMap((name) => {
			const filePath = `${folder}/${name}/SKILL.md`;
			if (!existsSync(filePath)) return [];
			const parsed = plainFrontmatter(readText(filePath));
			const description = String(parsed.frontmatter.description);
			return {
				skill: { name, description, filePath, disableModelInvocation: false },
				file: skillFile(filePath, parsed),
			};
		});
}
