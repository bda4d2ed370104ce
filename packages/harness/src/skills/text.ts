import { dirname } from "node:path";
import { useCall } from "../shared/tools.ts";
import { arrange, type Listed } from "./catalog.ts";

const LINE = 160;

function oneLine(text: string): string {
	const flat = text.replace(/\s+/g, " ").trim();
	return flat.length <= LINE ? flat : `${flat.slice(0, LINE).replace(/[\s,]+\S*$/, "")}…`;
}

const row = ({ name, description }: Pick<Listed, "name" | "description">) => `${name}: ${oneLine(description)}`;

const loadCall = (name: string): string => useCall("skill", { name });

/** The skills' part of the system prompt. */
export function skillLines(skills: Listed[]): string {
	const { single, packs } = arrange(skills);
	const packRows = [...packs].map(([name, members]) => ({
		name,
		description: `${members.length} skills: ${members.map((member) => member.name).join(", ")}`,
	}));
	const rows = [...single, ...packRows].map(row);
	return rows.length > 0 ? ["If one fits the task, load it first with use: skill(name).", ...rows].join("\n") : "";
}

export function packTable(pack: string, members: Listed[]): string {
	return [`Load the one specialist that fits, with ${loadCall(`${pack}/NAME`)}:`, ...members.map(row)].join("\n");
}

/** In the form that pi gives to `/skill:name`, so that one pattern finds a skill however it came. */
export function skillBlock({ name, filePath }: Listed, text: string): string {
	return `<skill name="${name}" location="${filePath}">\nThis skill's folder is ${dirname(filePath)}; its paths start there.\n\n${text}\n</skill>`;
}

export const pathsInBlocks = (text: string): string[] =>
	[...text.matchAll(/^<skill name="[^"]+" location="([^"]+)">$/gm)].map(([, path]) => path);

export const cutShort = (path: string): string => `\n[The skill goes on. Read the rest of ${path} when you need it.]`;

export const stillInUse = (names: string[]): string =>
	`${names.join(", ")}. To see one again: ${loadCall(names.at(-1) ?? "")}`;
