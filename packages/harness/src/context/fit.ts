import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import type { Budget } from "./budgets.ts";
import { stateSize } from "./stated.ts";

export type Fit = (ctx: ExtensionContext, need?: { limit?: number; pending?: AgentMessage }) => Promise<void>;

export const compactionIsOn = ({ pi }: Harness): boolean => pi.getSettings().compaction?.enabled !== false;

/** Checks the fit before every request, and makes room when the prompt would leave too little for the reply. */
export function keepFit(lpi: Harness, budget: Budget): Fit {
	const { pi, room } = lpi;

	const fit: Fit = async (ctx, { limit = room.limit(ctx), pending } = {}) => {
		if (room.read(ctx).used + room.weigh(pending ? [pending] : []) <= limit) return;
		if (budget.isSpent() || ctx.signal?.aborted || !compactionIsOn(lpi)) return;
		// A virtual model has no window of its own. pi checks the one that it routes to.
		if (!ctx.model?.contextWindow) return;
		await (await import("./compact.ts")).makeRoom(lpi, ctx, { limit, pending });
	};

	let newPrompt = false;
	let waiting: (() => void) | undefined;
	pi.on("before_agent_start", () => {
		newPrompt = true;
	});
	pi.on("turn_start", async (_event, ctx) => {
		if (!newPrompt) await fit(ctx);
		newPrompt = false;
	});
	pi.on("message_end", async ({ message }, ctx) => {
		if (message.role === "user" || message.role === "custom") await fit(ctx, { pending: message });
		if (message.role !== "toolResult" || waiting || room.read(ctx).used + room.weigh([message]) <= room.limit(ctx))
			return;
		// pi looks at its own threshold before the next turn starts, and must find nothing left to do. It copies the whole
		// session for a `turn_end` handler, so there is one only when it has work.
		waiting = pi.on("turn_end", async (_event, ctx) => {
			waiting?.();
			waiting = undefined;
			await fit(ctx);
		});
	});
	pi.on("context", ({ messages }, ctx) => {
		// Changed in place: pi folds the system messages into one when a handler returns another list.
		for (const [at, stated] of stateSize(messages, room.read(ctx).used).entries()) {
			if (stated !== messages[at]) Object.assign(messages[at], stated);
		}
	});

	// /compact, and pi's own recovery of a reply that the window cut short.
	pi.on("session_before_compact", async (event, ctx) => {
		if (!ctx.model?.contextWindow) return;
		const { used } = room.read(ctx);
		// After an answer nobody may ask again, and the next request is checked anyway. In a terminal the time is free.
		const isDue = event.willRetry ? used > room.window(ctx) / 2 : ctx.hasUI && used > room.limit(ctx);
		if (event.reason !== "manual" && !isDue) return { cancel: true };
		return (await import("./compact.ts")).compactForPi(lpi, ctx, event);
	});
	return fit;
}
