import { Type } from "typebox";
import { toolTarget } from "../shared/disk/tool-paths.ts";
import type { Feature } from "../shared/harness.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { reportBroken, reportUntrusted } from "./broken.ts";
import { isBundled } from "./bundled.ts";
import type { Listed } from "./catalog.ts";
import { handoffTool } from "./handoff.ts";
import { createLibrary, SKILL, type SkillDetails } from "./library.ts";
import { router } from "./router.ts";
import { skillBlock, skillLines, stillInUse } from "./text.ts";

/** Skills cost a line each until a request or the model asks for one. */
export const skills: Feature = (lpi) => {
	const { pi } = lpi;
	const library = createLibrary(lpi);

	function loadedByModel(skill: Listed): void {
		library.activate(skill);
		pi.appendEntry<SkillDetails>(SKILL, { name: skill.name, path: skill.filePath });
	}

	const unclaimed = () => library.bundled(pi.getCommands().flatMap(({ name }) => /^skill:(.*)/.exec(name)?.[1] ?? []));
	// pi reads all skills again for this. Only a list of commands needs that, and a headless run has none.
	pi.on("resources_discover", (_event, ctx) =>
		ctx.hasUI ? { skillPaths: unclaimed().map(({ filePath }) => filePath) } : undefined,
	);
	pi.on("input", ({ text }) => {
		const [, name, request = ""] = /^\/skill:(\S+)\s*([\s\S]*)/.exec(text) ?? [];
		const skill = name && unclaimed().find((one) => one.name === name);
		if (!skill) return;
		const block = skillBlock(skill, library.file(skill.filePath).body);
		return { action: "transform", text: `${block}\n\n${request}`.trim() };
	});
	let checked = lpi.parent !== undefined;
	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		if (!checked) {
			checked = true;
			const listed = options.skills.flatMap(({ filePath }) => (isBundled(filePath) ? [] : filePath));
			reportBroken(lpi, ctx, listed, (path) => !library.file(path).fault);
			reportUntrusted(lpi);
		}
		library.stock(options.skills);
		const reachable = options.selectedTools.includes("skill");
		if (reachable) options.sections.skills = skillLines(library.skills);
		// Without the tool, as under `--tools`, the model needs the paths in pi's own list.
		options.skills = reachable ? [] : options.skills.filter(({ filePath }) => !isBundled(filePath));
	});
	router(lpi, library);

	pi.on("tool_result", ({ toolName, input, isError }) => {
		if (toolName !== "read" || isError || !String(input.path).endsWith(".md")) return;
		const path = toolTarget(String(input.path), lpi.cwd);
		const isRead = ({ filePath }: Listed) => toolTarget(filePath, lpi.cwd) === path;
		const skill = path.endsWith("/SKILL.md") ? library.find(isRead) : library.skills.find(isRead);
		if (skill) loadedByModel(skill);
	});
	lpi.carried.set("Skills in use", () => (library.inUse.size > 0 ? stillInUse([...library.inUse]) : undefined));

	addTool(lpi, {
		name: "skill",
		index: "",
		description: "Load a skill's instructions.",
		parameters: Type.Object({ name: Type.String({ description: "A skill, a pack, or pack/specialist" }) }),
		annotations: { readOnlyHint: true },
		async execute(_id, args, _signal, _onUpdate, ctx) {
			const name = args.name.trim().toLowerCase();
			const table = library.folderTable(name);
			if (table) return textResult(table);
			const skill = library.named(name);
			if (!skill) throw new Error(`There is no skill "${args.name}". ${skillLines(library.skills)}`);
			loadedByModel(skill);
			return textResult(library.present(skill, lpi.room.forResult(ctx) - 150));
		},
	});
	handoffTool(lpi);
};
