import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { asksForData } from "../logs/data.ts";
import type { Counter } from "../logs/fit.ts";
import { present } from "../logs/present.ts";
import { createStore, type Store } from "../logs/store.ts";
import { callsOf, isAssistant } from "../messages.ts";
import { createGauge, type Reading } from "./gauge.ts";
import { type Sizes, sizes } from "./sizes.ts";
import { clipToTokens, estimateTokens } from "./tokens.ts";
import { type Part, sum, weighPart } from "./weights.ts";

/** Token counts and the room that is left in the window. */
export interface Room extends Counter {
	/** The window in force: the model's, or a smaller one that its server has shown. */
	window(ctx: ExtensionContext): number;
	shrink(ctx: ExtensionContext, window: number): void;
	sizes(ctx: ExtensionContext): Sizes;
	/** The tokens that one tool result may take in this turn, after the share of its parallel calls. */
	forResult(ctx: ExtensionContext): number;
	/**
	 * A command's output as the model should see it: folded, and within `tokens` (default: `forResult`) and
	 * `sizes.output` or `sizes.data`. Whatever is left out stays in a file that the text names; `file` is that file if the caller
	 * already keeps one. `isData` is for text that no command printed, which is cut but never folded.
	 */
	presentLog(
		ctx: ExtensionContext,
		output: string,
		options?: { command?: string; tokens?: number; file?: string; isData?: boolean },
	): string;
	/** What the next request would hold. */
	read(ctx: ExtensionContext): Reading;
	weigh(messages: AgentMessage[]): number;
	/** The size of prompt above which room is made. */
	limit(ctx: ExtensionContext): number;
	/** Corrects all estimates by this factor, after the server has shown them to be wrong. */
	rescale(factor: number): void;
	save: Store;
}

/** A result must be able to say what happened and where the rest is, however many calls share the turn. */
const LEAST_RESULT = 128;

const CARRIED = new Set(["custom", "compactionSummary"]);

/** `isHidden` tells the tools that the model is not shown. */
export function createRoom(pi: ExtensionAPI, isHidden: (tool: string) => boolean): Room {
	const gauge = createGauge(isHidden);
	const shown = new Map<string, number>();
	const announced = ({ model }: ExtensionContext) => `${model?.provider}/${model?.id} ${model?.contextWindow}`;
	/** The results of this turn so far, by call. pi adds parallel results to the session only when all are in. */
	const finished = new Map<string, Part[]>();
	pi.on("turn_start", () => finished.clear());
	pi.on("tool_execution_end", ({ toolCallId, result }) => void finished.set(toolCallId, result?.content ?? []));

	/** What all results of this turn may take: the free room, or the room that a compaction can make for them. */
	function forTurn(ctx: ExtensionContext, { messages, fixed, used }: Reading, replyAt: number): number {
		const { summary, requests, result } = room.sizes(ctx);
		const asked = messages.filter(({ role }) => role === "user");
		const stays = fixed + summary + gauge.weigh([...asked.slice(-1), ...messages.slice(replyAt, replyAt + 1)]);
		const earlier = gauge.weigh([...asked.slice(0, -1), ...messages.filter(({ role }) => CARRIED.has(role))]);
		const makeable = room.limit(ctx) - stays - Math.min(requests, earlier + summary / 2);
		const free = room.limit(ctx) - used + gauge.weigh(messages.slice(replyAt + 1));
		return Math.max(free, Math.min(result, makeable));
	}

	const room: Room = {
		count: (text) => Math.ceil(estimateTokens(text) * gauge.scale),
		clip: (text, tokens) => clipToTokens(text, Math.floor(tokens) / gauge.scale),
		window: (ctx) => shown.get(announced(ctx)) ?? (ctx.model?.contextWindow || 32_768),
		shrink: (ctx, window) => void shown.set(announced(ctx), window),
		sizes: (ctx) => sizes(room.window(ctx)),
		read: gauge.read,
		weigh: gauge.weigh,
		rescale: gauge.rescale,
		save: createStore(),
		limit(ctx) {
			const { reserveTokens = 0, modelOverrides } = pi.getSettings().compaction ?? {};
			const chosen = modelOverrides?.[`${ctx.model?.provider}/${ctx.model?.id}`]?.reserveTokens ?? reserveTokens;
			// One setting serves all of a user's models, so a reserve meant for a large window may not fill a small one.
			return room.window(ctx) - Math.max(room.sizes(ctx).reserve, Math.min(chosen, room.window(ctx) / 2));
		},
		forResult(ctx) {
			const reading = gauge.read(ctx);
			const replyAt = reading.messages.findLastIndex(isAssistant);
			const reply = reading.messages[replyAt];
			const results = (isAssistant(reply) ? callsOf(reply) : []).map(({ id }) => finished.get(id));
			const taken = gauge.scale * sum(results.flatMap((parts) => parts?.map(weighPart) ?? []));
			const open = results.filter((parts) => !parts).length || 1;
			const share = (forTurn(ctx, reading, replyAt) - taken) / open;
			return Math.floor(Math.max(LEAST_RESULT, Math.min(share, room.sizes(ctx).result)));
		},
		presentLog(ctx, output, { tokens = room.forResult(ctx), command = "", isData = asksForData(command), file } = {}) {
			const most = room.sizes(ctx)[isData ? "data" : "output"];
			const save = () => file ?? room.save(output);
			return present(output, { isLog: !isData, tokens: Math.min(tokens, most), counter: room, save });
		},
	};
	return room;
}
