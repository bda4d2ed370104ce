import { dirname } from "node:path";
import { getAgentDir, type SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import { shellWord } from "../shared/processes/shell-word.ts";
import { brokenSentence } from "./broken.ts";
import { bundledSkills, isBundled } from "./bundled.ts";
import { arrange, type Listed, readSkill, runsHere, type SkillFile, specialistsIn } from "./catalog.ts";
import { cutShort, packTable, pathsInBlocks, skillBlock } from "./text.ts";

/** The `customType` of a skill that the router appended, and of the record of one that the model loaded. */
export const SKILL = "lpi.skill";

export interface SkillDetails {
	name: string;
	path: string;
	/** The skill is part of the user's next message, which may be edited away while this record stays. */
	typed?: boolean;
}

/** The files of the skills that a session has been given, whichever way. */
export function loadedIn(branch: SessionEntry[]): string[] {
	return branch.flatMap((entry) => {
		if (entry.type === "custom" && entry.customType === SKILL) {
			const { path, typed } = entry.data as SkillDetails;
			return typed ? [] : path;
		}
		if (entry.type === "custom_message" && entry.customType === SKILL) return (entry.details as SkillDetails).path;
		return entry.type === "message" && entry.message.role === "user"
			? pathsInBlocks(textOf(entry.message.content))
			: [];
	});
}

/** The skills of one session. Each file is read once, so an edit in mid-session cannot bring in a gate. */
export function createLibrary(lpi: Harness) {
	const files = new Map<string, SkillFile>();
	const inUse = new Set<string>();
	const told = new Set<string>();
	let skills: Listed[] = [];
	let own: ReturnType<typeof bundledSkills> | undefined;

	function file(path: string): SkillFile {
		const known = files.get(path) ?? readSkill(path);
		files.set(path, known);
		return known;
	}

	/** lpi's own skills for this platform, less those whose name a skill of the user's has taken. */
	function bundled(taken: string[]): Listed[] {
		own ??= (lpi.parent ?? lpi).args.noSkills ? [] : bundledSkills();
		for (const { skill, file } of own) files.set(skill.filePath, file);
		return own.flatMap(({ skill, file }) => (runsHere(file) && !taken.includes(skill.name) ? skill : []));
	}

	function tellOnce(path: string): void {
		if (!told.has(path)) lpi.notice("skill", brokenSentence(path));
		told.add(path);
	}

	const specialists = (pack: Listed): Listed[] => specialistsIn(file(pack.filePath).pack, tellOnce);

	/** Looks through the packs only when no listed skill fits. */
	const find = (fits: (skill: Listed) => boolean) => skills.find(fits) ?? skills.flatMap(specialists).find(fits);

	function trusted(path: string): boolean {
		const users = isBundled(path) || path.startsWith(`${getAgentDir()}/`);
		return lpi.trusted || users || !path.startsWith(`${lpi.cwd}/`);
	}

	return {
		file,
		bundled,
		inUse,
		get skills() {
			return skills;
		},
		/** Takes the user's skills from pi's list, less those of other platforms, and adds lpi's own. */
		stock(all: Listed[]): void {
			const users = all.filter(
				({ filePath }) => !isBundled(filePath) && !file(filePath).fault && runsHere(file(filePath)),
			);
			skills = [...users, ...bundled(users.map(({ name }) => name))];
		},
		find,
		/** By `name` or `pack/name`. */
		named(fullName: string): Listed | undefined {
			const [name, packName] = fullName.split("/").reverse();
			const fits = (skill: Listed) => skill.name.toLowerCase() === name && !skill.disableModelInvocation;
			const pack = skills.find((skill) => skill.name.toLowerCase() === packName);
			return pack ? specialists(pack).find(fits) : find(fits);
		},
		/** The table of a folder of many skills that has no SKILL.md. */
		folderTable(name: string): string | undefined {
			const pack = [...arrange(skills).packs].find(([folder]) => folder.toLowerCase() === name);
			return pack && packTable(...pack);
		},
		/** A skill as the model gets it, within `tokens`. */
		present(skill: Listed, tokens: number): string {
			const members = specialists(skill);
			const text = [file(skill.filePath).body, members.length > 0 ? packTable(skill.name, members) : ""].join("\n\n");
			const kept = lpi.room.clip(text, tokens);
			return skillBlock(skill, kept === text ? text.trim() : kept + cutShort(skill.filePath));
		},
		/** Puts a skill's gates in force. */
		activate({ name, filePath }: Listed): void {
			inUse.add(name);
			if (!trusted(filePath)) return;
			for (const gate of file(filePath).gates)
				lpi.gates.add(gate.replaceAll("{dir}", () => shellWord(dirname(filePath))));
		},
	};
}

export type Library = ReturnType<typeof createLibrary>;
