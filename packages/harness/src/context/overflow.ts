import { type AssistantMessage, isContextOverflow } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isAssistant } from "../shared/messages.ts";
import type { Objection } from "../shared/run/run.ts";
import { plural } from "../shared/text.ts";
import { compactionIsOn, type Fit } from "./fit.ts";
import { sessionOf } from "./history.ts";
import { compactionOff, noRoom, tooLong } from "./texts.ts";

const WINDOW = [
	/available context size \(([\d,]+)/, // request (9000 tokens) exceeds the available context size (8192 tokens)
	/n_ctx\\?"?\s*[:=]\s*(\d+)/, // "n_ctx":8192, also quoted inside LM Studio's message
	/maximum context length (?:is |of |\()([\d,]+)/, // This model's maximum context length is 8192 tokens (vLLM)
	/context length of only (\d+)/, // the model is loaded with context length of only 4096 tokens (LM Studio)
];
const PROMPT = [/request \(([\d,]+) tokens\)/, /n_prompt_tokens\\?"?\s*:\s*(\d+)/];

function numberIn(text: string, patterns: RegExp[]): number | undefined {
	const digits = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
	return Number(digits?.replaceAll(",", "")) || undefined;
}

/** The estimate may be this much too high, so only a prompt beyond it is refused without asking the server. */
const DOUBT = 1.35;
/** After an overflow that no smaller window explains, the prompt is cut to this share. */
const BACK_OFF = 0.7;

/** Learns from an overflow error and tries again; and refuses, in a sentence, what no amount of room-making can fit. */
export function overflows(lpi: Harness, fit: Fit): void {
	const { pi, room } = lpi;
	let verdict: Objection | undefined;

	async function recover({ errorMessage = "" }: AssistantMessage, ctx: ExtensionContext): Promise<Objection> {
		const [real, counted] = [numberIn(errorMessage, WINDOW), numberIn(errorMessage, PROMPT)];
		const shrank = real !== undefined && real < room.window(ctx);
		if (shrank) {
			await lpi.local.adoptWindow(ctx, real);
			room.shrink(ctx, real);
		}
		if (counted) room.rescale(Math.max(1, counted / room.read(ctx).used));
		const { used, messages } = room.read(ctx);
		await fit(ctx, { limit: Math.min(room.limit(ctx), shrank ? Number.POSITIVE_INFINITY : used * BACK_OFF) });

		const window = room.window(ctx);
		// A server that counts the output limit too may take the same prompt, now that the limit follows the real window.
		const mayFit = room.read(ctx).used < used || (shrank && used < window);
		const atStart = messages.findLastIndex(isAssistant) < messages.findLastIndex(({ role }) => role === "user");
		const cause = atStart ? tooLong(counted ?? used, window) : noRoom(window);
		return {
			kind: "overflow",
			limit: mayFit ? 3 : 0,
			inARow: true,
			notice: `The prompt did not fit the server's window of ${plural(window, "token")}. Trying again with less.`,
			otherwise: compactionIsOn(lpi)
				? { ending: atStart ? "usage" : "out-of-budget", reason: cause }
				: { ending: "out-of-budget", reason: compactionOff(window) },
		};
	}

	pi.on("message_start", ({ message }) => {
		if (isAssistant(message)) verdict = undefined;
	});
	pi.on("agent_end", async ({ messages }, ctx) => {
		const reply = messages.at(-1);
		if (!isAssistant(reply) || reply.stopReason !== "error" || !isContextOverflow(reply)) return;
		if (!ctx.model?.contextWindow) return;
		// With the error out of the context, pi does not start a recovery of its own.
		const entry = room.read(ctx).entries.findLast((projected) => projected.messages.includes(reply));
		if (entry) sessionOf(ctx).appendContextEdit(entry.sourceEntry.id, null);
		verdict = await recover(reply, ctx);
	});
	lpi.run.review(() => verdict);

	pi.on("input", ({ text }, ctx) => {
		const [needs, window] = [room.count(text), room.window(ctx)];
		if (needs / DOUBT < window || !ctx.model?.contextWindow || lpi.parent) return;
		const sentence = tooLong(needs + room.read(ctx).fixed, window);
		if (!ctx.hasUI) lpi.refuse("usage", sentence);
		ctx.ui.notify(sentence, "error");
		ctx.ui.setEditorText(text);
		return { action: "handled" };
	});
}
