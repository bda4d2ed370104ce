import { getPackageDir } from "@earendil-works/pi-coding-agent";
import type { Feature } from "../shared/harness.ts";
import { isTiny } from "../shared/local.ts";
import { isRecord } from "../shared/messages.ts";
import { assetPath } from "../shared/paths.ts";
import { NUDGE } from "../shared/run/run.ts";
import { lastStored, store } from "../shared/session-state.ts";
import { GATEWAY, isBehindGateway } from "../shared/tools.ts";
import { newsSince, type PromptParts, partsOf } from "./freeze.ts";
import { extensionRules, standingRules } from "./rules.ts";

const FROZEN = "lpi.prompt";
const ASKS_ABOUT_AGENT = /(?<![-./\w])l?pi(?![-/\w])/i;

/** A short system prompt that stays the same for the whole session. What changes later is told at the end. */
export const prompt: Feature = (lpi) => {
	const { pi } = lpi;

	pi.on("resources_discover", () => (lpi.args.noPromptTemplates ? undefined : { promptPaths: [assetPath("prompts")] }));

	pi.registerCommand("clear", {
		description: "Start a new session, as /new does",
		handler: async (_args, ctx) => void (await ctx.newSession()),
	});

	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		const isUsers = (name: string) => !["read", "bash", "edit", "write"].includes(name);
		if (!options.customPrompt) {
			const canBrowse = options.selectedTools.includes("browser_check") && !isBehindGateway(lpi, GATEWAY);
			const rules = standingRules(ctx.model && lpi.local.facts(ctx.model)?.parameters, canBrowse);
			options.customPrompt = [rules, extensionRules(options, isUsers)].filter(Boolean).join("\n");
		}
		// Skills are loaded through the gateway; without it they still come by their triggers.
		if (isBehindGateway(lpi, GATEWAY)) delete options.sections.skills;
		// Shown an absolute path, a tiny model makes up others like it, and writes outside the project.
		if (isTiny(lpi.local, ctx.model)) options.sections.cwd = ".";
		const current = partsOf(options);
		const frozen = lastStored<PromptParts>(ctx, FROZEN);
		if (!frozen) return store(pi, FROZEN, current);

		Object.assign(options, partsOf(frozen));
		const told = ctx.sessionManager
			.buildContextEntries()
			.findLast((entry) => entry.type === "custom_message" && isRecord(entry.details) && FROZEN in entry.details);
		const known = told?.type === "custom_message" ? (told.details as Record<string, PromptParts>)[FROZEN] : frozen;
		const news = newsSince(known, current);
		if (news) return { message: { customType: NUDGE, content: news, display: false, details: { [FROZEN]: current } } };
	});

	// The manuals' paths would cost tokens on every request, so they come with the first prompt that names the agent.
	let named = false;
	pi.on("before_agent_start", (event) => {
		if (named || event.messageType !== "user" || !ASKS_ABOUT_AGENT.test(event.prompt)) return;
		named = true;
		const content = `If this is about the agent itself: lpi's manual is in ${assetPath("docs")}, and pi's docs/ and examples/ (extensions, skills, themes, SDK) are in ${getPackageDir()}.`;
		return { message: { customType: NUDGE, content, display: false } };
	});
};
