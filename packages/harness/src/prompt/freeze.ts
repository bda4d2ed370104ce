import type { NormalizedBuildSystemPromptOptions } from "@earendil-works/pi-coding-agent";

/** The parts of the system prompt that could change during a session. */
export type PromptParts = Pick<
	NormalizedBuildSystemPromptOptions,
	"customPrompt" | "appendSystemPrompt" | "contextFiles" | "skills" | "sections"
>;

export const partsOf = ({
	customPrompt,
	appendSystemPrompt,
	contextFiles,
	skills,
	sections,
}: PromptParts): PromptParts => structuredClone({ customPrompt, appendSystemPrompt, contextFiles, skills, sections });

/** The model reaches today's memory through its tools, so a change there is no news. */
const SILENT = new Set(["memory"]);

function byTitle({
	customPrompt,
	appendSystemPrompt,
	contextFiles,
	sections,
}: PromptParts): Map<string, string | undefined> {
	return new Map([
		["The standing rules", customPrompt],
		["The added instructions", appendSystemPrompt],
		...contextFiles.map(({ path, content }) => [`The instructions in ${path}`, content] as const),
		...Object.entries(sections).flatMap(([name, text]) =>
			SILENT.has(name) ? [] : [[`The <${name}> section`, text] as const],
		),
	]);
}

/** What to tell a model that knows `known`, so that it knows `current`. Empty when nothing has changed. */
export function newsSince(known: PromptParts, current: PromptParts): string {
	const [before, now] = [byTitle(known), byTitle(current)];
	return [...new Set([...before.keys(), ...now.keys()])]
		.filter((title) => (before.get(title) || "") !== (now.get(title) || ""))
		.map((title) => (now.get(title) ? `${title} changed to:\n${now.get(title)}` : `${title}: withdrawn.`))
		.join("\n\n");
}
