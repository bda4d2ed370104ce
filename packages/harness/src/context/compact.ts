import type {
	ExtensionContext,
	SessionBeforeCompactEvent,
	SessionBeforeCompactResult,
} from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isAssistant } from "../shared/messages.ts";
import { messageOf } from "../shared/run/endings.ts";
import { noteChanged } from "./changed.ts";
import { sessionOf } from "./history.ts";
import { type Notes, plainNotes, requestNotes } from "./notes.ts";
import { type Need, planRoom } from "./plan.ts";
import { madeRoom } from "./texts.ts";

/** Brings the next request under the limit: by dropping old output if that frees enough, and else with a summary. */
export async function makeRoom(lpi: Harness, ctx: ExtensionContext, need: Need): Promise<void> {
	const { room } = lpi;
	// The plan rests on estimates alone, so together they must not fall short of the server's count.
	const { used, fixed, messages } = room.read(ctx);
	room.rescale(Math.max(1, used / (fixed + room.weigh(messages))));
	const plan = planRoom(lpi, ctx, need);

	function report(how: string): void {
		const after = room.read(ctx).used + room.weigh(need.pending ? [need.pending] : []);
		if (ctx.mode !== "print" && after < plan.before) lpi.notice("room", madeRoom(how, plan.before, after));
	}
	function dropOutput(): void {
		plan.dropOutput();
		report("Dropped old output");
	}

	// With a request that all but fills the window, a summary would be paid for on every turn and free next to nothing.
	const gain = plan.old.length > 0 ? plan.before - plan.least : 0;
	const worthASummary = gain > Math.max(0, Math.min(room.sizes(ctx).summary, room.window(ctx) - plan.before));
	if (!worthASummary || (lpi.settings.dropOldOutput && plan.pruneFits && plan.pruneIsEnough)) return dropOutput();

	const history = plan.history();
	let notes: Notes | undefined;
	ctx.ui.setWorkingMessage("Summarising to make room…");
	try {
		if (history.some(isAssistant)) notes = await requestNotes(lpi, ctx, history, { signal: ctx.signal });
	} catch (error) {
		if (ctx.signal?.aborted) return;
		lpi.notice("summary-failed", `The summary failed, so room was made without one: ${messageOf(error)}`);
		if (plan.pruneFits) return dropOutput();
	} finally {
		ctx.ui.setWorkingMessage();
	}
	await noteChanged(lpi, ctx);
	const { summary, firstKept, usage } = plan.compaction(notes ?? plainNotes(lpi, ctx, plan.old));
	sessionOf(ctx).appendCompaction(summary, firstKept ?? null, plan.before, undefined, true, usage);
	// An entry that is added this way makes no event, and readers of JSON mode count tokens from events.
	if (usage) lpi.pi.appendEntry("lpi.usage", usage);
	report("Summarised the conversation");
}

/** A summary for a compaction that pi has started. If there is none, the session stays as it is. */
export async function compactForPi(
	lpi: Harness,
	ctx: ExtensionContext,
	{ customInstructions: focus, signal }: SessionBeforeCompactEvent,
): Promise<SessionBeforeCompactResult> {
	const plan = planRoom(lpi, ctx, { limit: lpi.room.limit(ctx) });
	try {
		const notes = await requestNotes(lpi, ctx, plan.history(), { signal, focus });
		await noteChanged(lpi, ctx);
		const { summary, firstKept = "", usage } = plan.compaction(notes);
		return { compaction: { summary, firstKeptEntryId: firstKept, tokensBefore: plan.before, usage } };
	} catch (error) {
		if (!signal.aborted)
			lpi.notice("summary-failed", `The summary failed, so nothing was changed: ${messageOf(error)}`);
		return { cancel: true };
	}
}
