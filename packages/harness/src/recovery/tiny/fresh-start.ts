import type { ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import type { SessionBoundaryDraft, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../shared/harness.ts";
import { callsOf, isAssistant, textOf } from "../../shared/messages.ts";
import { type Allowance, NUDGE } from "../../shared/run/run.ts";
import { describeCall } from "../trace.ts";

const TASK_CHARS = 1000;

export const freshStarts = ({ settings }: Harness): Allowance => ({
	kind: "recovery.fresh-start",
	limit: settings.recovery.retries,
});

/** What the dropped turns showed, and then the task, since a tiny model answers what it read last. */
export function freshNote(call: ToolCall, result: ToolResultMessage, checks: string | undefined, task: string): string {
	const earlier = result.isError ? "Your last try failed" : `You have already run ${describeCall(call)}`;
	const facts = [`${earlier}: ${textOf(result.content).trim()}`, checks].filter(Boolean).join("\n");
	return `${facts}\n\nIf this task is done, say so. If not, do it now:\n${task.slice(0, TASK_CHARS)}`;
}

/** The ids of the replies at the end of the session that all make the same calls, and of their results. */
function trailingCopies(entries: SessionEntry[]): string[] {
	const ids: string[] = [];
	let results: string[] = [];
	let copied: string | undefined;
	for (const entry of entries.toReversed()) {
		if (entry.type !== "message") continue;
		if (entry.message.role === "toolResult") {
			results.push(entry.id);
			continue;
		}
		if (!isAssistant(entry.message)) break;
		const calls = JSON.stringify(callsOf(entry.message).map(({ name, arguments: args }) => [name, args]));
		copied ??= calls;
		if (calls !== copied) break;
		ids.push(entry.id, ...results);
		results = [];
	}
	return ids;
}

/**
 * A tiny model copies any call that is in its context, whatever it is told. So when this turn ends, the call that it
 * repeats leaves the context, every copy of it, and `note` stands in its place.
 */
export function startAfresh(lpi: Harness, note: string): void {
	const stop = lpi.pi.on("turn_end", ({ entries }, ctx) => {
		stop();
		const drops = trailingCopies(ctx.sessionManager.getBranch()).map(
			(targetId): SessionBoundaryDraft => ({ type: "context_edit", targetId, replacement: null }),
		);
		return {
			entries: [...entries, ...drops, { type: "custom_message", customType: NUDGE, content: note, display: false }],
		};
	});
}
