import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { type ExtensionContext, getAgentDir, parseFrontmatter } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { messageOf } from "../shared/run/endings.ts";
import { readText } from "../shared/text.ts";
import { skillFile } from "./catalog.ts";

/** Also ends a loop of symbolic links. */
const DEEPEST = 4;

/** pi passes over a folder that may not be read, too. */
function entriesOf(folder: string): string[] {
	try {
		return readdirSync(folder);
	} catch {
		return [];
	}
}

function skillsBelow(path: string, depth = 0): string[] {
	if (depth > DEEPEST || !existsSync(path)) return [];
	if (!statSync(path).isDirectory()) return depth === 0 || basename(path) === "SKILL.md" ? [path] : [];
	if (existsSync(join(path, "SKILL.md"))) return [join(path, "SKILL.md")];
	return entriesOf(path)
		.filter((name) => !name.startsWith(".") && name !== "node_modules")
		.flatMap((name) => skillsBelow(join(path, name), depth + 1));
}

const projectSkills = (cwd: string) => [".pi", ".agents"].flatMap((name) => skillsBelow(join(cwd, name, "skills")));

/** The files that the user means to be skills. */
function intended({ cwd, args }: Harness, trusted: boolean): string[] {
	const named = (args.skills ?? []).map((path) => resolve(cwd, path.replace(/^~(?=\/)/, homedir())));
	const users = args.noSkills ? [] : [getAgentDir(), join(homedir(), ".agents")].map((one) => join(one, "skills"));
	const projects = trusted && !args.noSkills ? projectSkills(cwd) : [];
	return [...[...named, ...users].flatMap((place) => skillsBelow(place)), ...projects];
}

const setsGates = (path: string) => /^\s*gates\s*:/im.test(readText(path));

function faultIn(path: string): string | undefined {
	try {
		const parsed = parseFrontmatter(readText(path));
		const { description } = parsed.frontmatter;
		if (typeof description === "string" && description.trim()) return skillFile(path, parsed).fault;
		return 'it needs front matter between two "---" lines, with a description';
	} catch (error) {
		const where = messageOf(error).split("\n")[0].replace(/:$/, "");
		return `its front matter is not YAML (${where}). Quote a value that holds ": " or starts with * or {`;
	}
}

export const brokenSentence = (path: string): string => `The skill ${path} cannot be used: ${faultIn(path)}.`;

/**
 * Names each skill that cannot be used; pi drops one without a word under `-p`. Nobody can tell whether the request
 * would have loaded it, so a headless run does not go on without its gates. `listed` are the files that pi has read.
 */
export function reportBroken(
	lpi: Harness,
	ctx: ExtensionContext,
	listed: string[],
	isSound: (path: string) => boolean,
): void {
	const found = intended(lpi, ctx.isProjectTrusted());
	for (const path of new Set([...listed, ...found])) {
		if ((listed.includes(path) && isSound(path)) || !faultIn(path)) continue;
		if (!ctx.hasUI && setsGates(path)) {
			lpi.refuse("usage", `${brokenSentence(path)} It sets gates: correct it, or go without it with --no-skills.`);
		}
		lpi.notice("skill", brokenSentence(path));
	}
}

/** An untrusted project's skills are left out, which only matters to a run's verdict when one sets gates. */
export function reportUntrusted({ cwd, args, trusted, notice }: Harness): void {
	if (trusted || args.noSkills || args.projectTrustOverride === false || cwd === homedir()) return;
	const gated = projectSkills(cwd).find(setsGates);
	if (gated)
		notice(
			"untrusted",
			`This project is not trusted, so the gates in ${gated} do not apply. Use --approve to trust it.`,
		);
}
