import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { getAgentDir, parseFrontmatter } from "@earendil-works/pi-coding-agent";
import { type Static, Type } from "typebox";
import { Value } from "typebox/value";
import type { Harness } from "../shared/harness.ts";
import { assetPath } from "../shared/paths.ts";
import { messageOf } from "../shared/run/endings.ts";
import { readText } from "../shared/text.ts";

const FrontMatter = Type.Object({
	description: Type.Optional(Type.String()),
	tools: Type.Optional(Type.Array(Type.String())),
	model: Type.Optional(Type.String()),
	thinking: Type.Optional(Type.Enum(["off", "minimal", "low", "medium", "high", "xhigh", "max"])),
	maxturns: Type.Optional(Type.Integer({ minimum: 1 })),
});

export type Agent = Static<typeof FrontMatter> & { name: string; prompt: string };

/** The path of each agent's file, by name. The project's win over the user's, and those over lpi's. */
export function agentFiles({
	settings,
	trusted,
	cwd,
}: Pick<Harness, "settings" | "trusted" | "cwd">): Map<string, string> {
	const folders = [
		!settings.disableDefaultAgents && assetPath("agents"),
		join(getAgentDir(), "agents"),
		trusted && join(cwd, ".pi", "agents"),
	];
	const paths = folders.flatMap((folder) =>
		folder && existsSync(folder)
			? readdirSync(folder)
					.sort()
					.map((name) => join(folder, name))
			: [],
	);
	return new Map(
		paths.filter((path) => /\.md$/i.test(path)).map((path) => [basename(path).slice(0, -3).toLowerCase(), path]),
	);
}

/** Keys in any case or with `_`, `tools` as a line or a list, and empty values as absent. */
function tidy(fields: Record<string, unknown>): Record<string, unknown> {
	const entries = Object.entries(fields).filter(([, value]) => value !== null);
	const tidied = Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase().replace(/[_-]/g, ""), value]));
	if (tidied.tools !== undefined)
		tidied.tools = String(tidied.tools)
			.toLowerCase()
			.split(/[\s,]+/)
			.filter(Boolean);
	if (tidied.thinking !== undefined) tidied.thinking = String(tidied.thinking || "off").toLowerCase();
	if (tidied.model === "inherit") delete tidied.model;
	return tidied;
}

export function readAgent(name: string, path: string): Agent {
	try {
		const { frontmatter, body } = parseFrontmatter(readText(path).trimStart());
		const fields = Value.Convert(FrontMatter, tidy(frontmatter));
		const [error] = Value.Errors(FrontMatter, fields);
		if (error) throw new Error(`"${error.instancePath.slice(1)}" ${error.message}.`);
		if (!body.trim()) throw new Error("the agent's instructions are missing below the front matter.");
		return { ...(fields as Static<typeof FrontMatter>), name, prompt: body.trim() };
	} catch (error) {
		throw new Error(`${path}: ${messageOf(error)}`);
	}
}

/** The agent that a call names, else `general`, else the only one there is. */
export function chooseAgent(files: Map<string, string>, wanted: string | undefined): Agent {
	const names = [...files.keys()];
	const name =
		wanted
			?.trim()
			.toLowerCase()
			.replace(/^general-purpose$/, "general") || (names.length === 1 ? names[0] : "general");
	const path = files.get(name);
	if (path) return readAgent(name, path);
	if (names.length === 0) throw new Error("No agent is set up. Do the work yourself.");
	const lines = [...files].map(([known, file]) =>
		[known, readAgent(known, file).description].filter(Boolean).join(": "),
	);
	throw new Error(["Name one of these as `agent`:", ...lines].join("\n"));
}
