import type { NormalizedBuildSystemPromptOptions } from "@earendil-works/pi-coding-agent";
import { assetPath } from "../shared/paths.ts";
import { readText } from "../shared/text.ts";

/** Up to this many parameters, a model is also told how to use tools. */
const SMALL = 15e9;

/** The standing rules of the harness's AGENTS.md. A model of unknown size gets only those for all. */
export function standingRules(parameters: number | undefined, canBrowse: boolean): string {
	const lines = readText(assetPath("AGENTS.md"))
		.split("\n")
		.filter((line) => line && (canBrowse || !line.includes("browser_check")));
	const [forAll, forSmall] = lines.join("\n").split("\n## Small models\n");
	return parameters !== undefined && parameters <= SMALL ? `${forAll}\n${forSmall}` : forAll;
}

/** The advice that users' own extensions give with their tools, which pi leaves out of a custom prompt. */
export function extensionRules(
	options: NormalizedBuildSystemPromptOptions,
	isUsers: (tool: string) => boolean,
): string {
	const tools = options.selectedTools.filter((name) => isUsers(name) && !options.hiddenTools.includes(name));
	const rules = [...tools.flatMap((name) => options.toolGuidelines[name] ?? []), ...options.promptGuidelines];
	return [...new Set(rules)].map((rule) => `- ${rule}`).join("\n");
}
