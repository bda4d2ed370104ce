import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { getAgentDir, loadSkillsFromDir, parseFrontmatter, type Skill } from "@earendil-works/pi-coding-agent";
import { readText } from "../shared/text.ts";

/** A folder of this many skills is listed as one pack, even without a SKILL.md of its own. */
const MANY = 5;

export type Listed = Pick<Skill, "name" | "description" | "filePath" | "disableModelInvocation">;

export interface SkillFile {
	body: string;
	triggers: string[];
	/** Phrases that keep a sentence from being a trigger. */
	unless: string[];
	gates: string[];
	platforms: string[];
	/** The folder of a pack's specialists. */
	pack: string;
	/** Why it cannot be used, though its front matter is YAML. */
	fault?: string;
}

/** A YAML list, or one text with `separator` between the items. */
const listOf = (value: unknown, separator = /[,\n]/): string[] =>
	[typeof value === "string" ? value.split(separator) : (value ?? [])]
		.flat()
		.map((item) => String(item).trim())
		.filter(Boolean);

/** A skill's text, and what lpi reads in its front matter beyond what pi does. */
export function skillFile(path: string, { frontmatter, body }: ReturnType<typeof parseFrontmatter>): SkillFile {
	const { triggers, unless, gates, platform, pack } = Object.fromEntries(
		Object.entries(frontmatter).map(([key, value]) => [key.toLowerCase(), value]),
	);
	const misread = [triggers, unless, gates].flat().find((item) => typeof item === "object" && item !== null);
	return {
		body,
		fault: misread ? `YAML reads ${JSON.stringify(misread)} as a map or list, so put it in quotes` : undefined,
		triggers: listOf(triggers),
		unless: listOf(unless),
		// As one script, only the last line's exit code would count.
		gates: listOf(gates, /(?<!\\)\n/),
		platforms: listOf(platform).map((name) => name.toLowerCase().replace("macos", "darwin")),
		pack: resolve(dirname(path), typeof pack === "string" ? pack.replace(/^~(?=\/)/, homedir()) : "."),
	};
}

export const readSkill = (path: string): SkillFile => skillFile(path, parseFrontmatter(readText(path)));

export const runsHere = ({ platforms }: SkillFile): boolean =>
	platforms.length === 0 || platforms.includes(process.platform);

/** The skills below a folder. pi does not look there once the folder has a SKILL.md. */
export function specialistsIn(folder: string, onBroken: (path: string) => void): Listed[] {
	if (!existsSync(folder)) return [];
	return readdirSync(folder)
		.filter((name) => !name.startsWith(".") && name !== "node_modules")
		.sort()
		.flatMap((name) => {
			const { skills, diagnostics } = loadSkillsFromDir({ dir: join(folder, name), source: "path" });
			for (const { path } of diagnostics) if (path && !skills.some(({ filePath }) => filePath === path)) onBroken(path);
			return skills;
		})
		.filter((skill) => basename(skill.filePath) === "SKILL.md" && !skill.disableModelInvocation);
}

/** The folder in one of pi's skill folders that holds this skill further down. */
function groupOf(path: string): string | undefined {
	const users = `${join(getAgentDir(), "skills")}/`;
	const root = path.startsWith(users) ? users : /^.*\/\.(?:pi|agents)\/skills\//.exec(path)?.[0];
	const below = root ? path.slice(root.length).split("/") : [];
	return below.length > 2 ? below[0] : undefined;
}

/** Splits the skills that the model may load into those with a line of their own and folders of many. */
export function arrange(skills: Listed[]): { single: Listed[]; packs: Map<string, Listed[]> } {
	const offered = skills.filter((skill) => !skill.disableModelInvocation);
	const packs = new Map<string, Listed[]>();
	for (const skill of offered) {
		const group = groupOf(skill.filePath);
		if (group) packs.set(group, [...(packs.get(group) ?? []), skill]);
	}
	for (const [name, members] of packs) {
		if (members.length < MANY || offered.some((skill) => skill.name === name)) packs.delete(name);
	}
	const packed = new Set([...packs.values()].flat());
	return { single: offered.filter((skill) => !packed.has(skill)), packs };
}
