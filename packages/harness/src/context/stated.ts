import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { isAssistant, textOf } from "../shared/messages.ts";
import { failed, partsOf, sum } from "../shared/window/weights.ts";

const PI_CHARS_PER_TOKEN = 3.5;

/**
 * Makes pi take a request for `tokens` in size. It sets the output limit from the usage of the last reply and the
 * characters after it, which is too much once output was dropped and too little for dense text. Usage is never sent.
 */
export function stateSize(messages: AgentMessage[], tokens: number): AgentMessage[] {
	const at = messages.findLastIndex((message) => isAssistant(message) && !failed(message));
	const reply = messages[at];
	if (!isAssistant(reply)) return messages;
	const after = sum(messages.slice(at + 1).map((message) => textOf(partsOf(message)).length)) / PI_CHARS_PER_TOKEN;
	const usage = { ...reply.usage, totalTokens: Math.max(1, Math.round(tokens - after)) };
	// pi disregards the usage of a reply that is older than a summary before it.
	return messages.with(at, { ...reply, usage, timestamp: Date.now() });
}
