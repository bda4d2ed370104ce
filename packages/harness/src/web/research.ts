import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import { onRestore, store } from "../shared/session-state.ts";
import { addTool, textResult } from "../shared/tools.ts";
import type { Ledger } from "./ledger.ts";

const REPORT = "Research report";
const STORED = "lpi.research-report";
const SKILL_BLOCK = /<skill name="[^"]+" location=[\s\S]*?<\/skill>/g;

function textsOf(branch: SessionEntry[], ...roles: string[]): string[] {
	return branch.flatMap((entry) => {
		if (entry.type === "custom_message") return roles.includes("custom") ? textOf(entry.content) : [];
		const isWanted = entry.type === "message" && roles.includes(entry.message.role);
		return isWanted && "content" in entry.message ? textOf(entry.message.content) : [];
	});
}

/** All that a restart leaves: the user's requests, the method, and what features carry, the report among it. */
function restartText({ room, carried }: Harness, ctx: ExtensionContext): string {
	const branch = ctx.sessionManager.getBranch();
	const [latest = "", ...earlier] = textsOf(branch, "user")
		.map((text) => text.replace(SKILL_BLOCK, "").trim())
		.reverse();
	// The latest request may only say "go on", so those before it stay too, as far as there is room.
	let tokens = room.sizes(ctx).requests;
	const requests = earlier.map((text) => {
		const kept = room.clip(text, Math.max(tokens, 0));
		tokens -= room.count(kept);
		return kept;
	});
	const method = textsOf(branch, "user", "custom", "toolResult")
		.flatMap((text) => text.match(SKILL_BLOCK) ?? [])
		.findLast((block) => block.includes("research_report"));
	const sections = [
		["The user's question", [...requests.reverse(), latest].filter(Boolean).join("\n\n")],
		["Method", method],
		...[...carried].map(([heading, text]) => [heading, text()]),
		["Next", "The report is saved. Go on with its next action, or answer if nothing is open."],
	];
	return sections.flatMap(([heading, text]) => (text ? `## ${heading}\n${text}` : [])).join("\n\n");
}

/** The deep-research skill's report, and the restart that leaves little else in the context. */
export function researchTool(lpi: Harness, ledger: Ledger): void {
	const { pi, room } = lpi;
	let latest: string | undefined;
	let restarting = false;
	onRestore<string>(pi, STORED, (report) => {
		latest = report;
	});
	lpi.carried.set(REPORT, () => latest);
	lpi.carried.set("FAILED, do not try again", () => ledger.lines().join("\n") || undefined);

	function restartAfterThisTurn(): void {
		if (restarting) return;
		restarting = true;
		const stop = pi.on("turn_end", ({ entries, toolResults, messageEntryId }, ctx) => {
			stop();
			restarting = false;
			// The model has not seen what its other calls of this turn gave.
			const firstKeptEntryId = toolResults.length > 1 ? messageEntryId : null;
			lpi.notice("research", "Cleared the context down to the question and the latest report.");
			const others = entries.filter(({ type }) => type !== "compaction");
			return { entries: [{ type: "compaction", summary: restartText(lpi, ctx), firstKeptEntryId }, ...others] };
		});
	}

	addTool(lpi, {
		name: "research_report",
		index: "",
		description: "Replace the research report. Once the context is half full, only the question and the report stay.",
		parameters: Type.Object({
			report: Type.String({ minLength: 1, description: "The whole report" }),
			restart: Type.Optional(Type.Boolean({ description: "Clear the context now" })),
		}),
		annotations: { readOnlyHint: true },
		async execute(_id, { report, restart }, _signal, _onUpdate, ctx) {
			const most = room.sizes(ctx).requests;
			if (room.count(report) > most) {
				throw new Error(
					`Not saved: the report must fit ${Math.floor(most / 20) * 10} words. Move details to facts_add.`,
				);
			}
			latest = report;
			store(pi, STORED, report);
			const { used, fixed } = room.read(ctx);
			// In a small window, what a restart leaves may itself be half of it.
			const frees = used - fixed - room.count(restartText(lpi, ctx));
			if (restart || (used > room.window(ctx) / 2 && frees > room.window(ctx) / 6)) restartAfterThisTurn();
			const failed = ledger.lines();
			return textResult(
				["Saved. Take the next action, or answer.", ...(failed.length > 0 ? ["FAILED:", ...failed] : [])].join("\n"),
			);
		},
	});
}
