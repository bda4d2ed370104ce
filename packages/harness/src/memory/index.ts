import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Feature } from "../shared/harness.ts";
import { isAssistant } from "../shared/messages.ts";
import { messageOf } from "../shared/run/endings.ts";
import { plural } from "../shared/text.ts";
import { factTools } from "./fact-tools.ts";
import { noteTools } from "./note-tools.ts";
import { notesFile, readNotes, SCOPES } from "./notes.ts";
import { sessionSearchTool } from "./past-sessions.ts";
import { remembered } from "./prompt.ts";

/** Facts with their sources, and notes that last from one session to the next. */
export const memory: Feature = (lpi) => {
	const { pi } = lpi;
	noteTools(lpi);
	sessionSearchTool(lpi);
	factTools(lpi);

	let frozen: string | undefined;
	pi.on("before_agent_start", ({ systemPromptOptions }, ctx) => {
		try {
			frozen ??= remembered(lpi, ctx);
		} catch (error) {
			frozen = "";
			lpi.notice("memory", `Memory was left out of the prompt: ${messageOf(error)}`);
		}
		if (frozen) systemPromptOptions.sections.memory = frozen;
	});

	async function reviewSession(ctx: ExtensionContext): Promise<string | undefined> {
		const { review } = await import("./review.ts");
		ctx.ui.setStatus("memory", "reviewing the session…");
		return review(lpi, ctx)
			.catch((error) => `The memory review failed: ${messageOf(error)}`)
			.finally(() => ctx.ui.setStatus("memory", undefined));
	}

	pi.registerCommand("memory", {
		description: "Show where lasting memory is kept",
		async handler() {
			for (const scope of SCOPES) {
				const count = plural(readNotes(lpi.cwd, scope).length, `${scope} note`);
				lpi.notice("memory", `${count} in ${notesFile(lpi.cwd, scope).path}`);
			}
		},
	});
	pi.registerCommand("memory-review", {
		description: "Ask the model what in this session is worth remembering",
		async handler(_args, ctx) {
			await ctx.waitForIdle();
			lpi.notice("memory", (await reviewSession(ctx)) ?? "Nothing was said that has not been reviewed.");
		},
	});
	pi.on("session_shutdown", async ({ reason }, ctx) => {
		if (!lpi.settings.memory.review || lpi.parent || reason === "reload") return;
		// Who stops a run does not want to wait for another request.
		const last = ctx.sessionManager.getBranch().findLast((entry) => entry.type === "message")?.message;
		if (!isAssistant(last) || last.stopReason !== "stop") return;
		const outcome = await reviewSession(ctx);
		if (outcome) lpi.notice("memory", outcome);
	});
};
