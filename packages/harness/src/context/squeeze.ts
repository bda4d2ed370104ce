import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, textOf } from "../shared/messages.ts";
import { cutResult } from "./cut.ts";
import { asText, type Edits, type Item, withEdits } from "./history.ts";
import { lessThinking, SOME_PATH } from "./prune.ts";

const LEAST_RESULT = 96;

/**
 * Adds to `planned` the edits that bring the tail itself within `tokens`. Results are sized when they are made, so this
 * is needed only when the window has shrunk since, or the count was wrong. Without `save` no file is written.
 */
export function squeeze(
	{ room }: Harness,
	ctx: ExtensionContext,
	tail: Item[],
	planned: Edits,
	{ tokens, save }: { tokens: number; save: boolean },
): Edits {
	const edits = new Map(planned);
	const excess = () => room.weigh(withEdits(tail, edits)) - tokens;
	if (excess() <= 0) return edits;
	for (const { id, message } of tail) {
		const content = isAssistant(message) && lessThinking(message, true);
		if (content) edits.set(id, content);
	}
	const calls = tail.flatMap(({ message }) => (isAssistant(message) ? callsOf(message) : []));
	const results = withEdits(tail, edits)
		.flatMap((message, at) =>
			message.role === "toolResult" ? [{ id: tail[at].id, message, size: room.weigh([message]) }] : [],
		)
		.sort((a, b) => a.size - b.size);
	// Small results stay whole, and the large ones share what is left evenly.
	let left = room.weigh(results.map(({ message }) => message)) - excess();
	for (const [at, { id, message, size }] of results.entries()) {
		const share = Math.max(LEAST_RESULT, left / (results.length - at));
		left -= Math.min(size, share);
		if (size <= share) continue;
		const input = calls.find((call) => call.id === message.toolCallId)?.arguments ?? {};
		const result = { tool: message.toolName, input, text: textOf(message.content), file: save ? undefined : SOME_PATH };
		edits.set(id, asText(cutResult(room, ctx, result, share - 16)));
	}
	return edits;
}
