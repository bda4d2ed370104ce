import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { Harness } from "../../shared/harness.ts";
import { type Aside, isAssistant } from "../../shared/messages.ts";
import { failed } from "../../shared/window/weights.ts";

const SYSTEM = "You are a careful programmer.";

/** Gives what stands in the conversation in place of the model's reply. */
type Convert = (reply: AssistantMessage) => AssistantMessage["content"];

/** Makes the next request one question alone, with no tools and no history. */
export type Ask = (question: string, convert: Convert) => void;

export function asides({ pi }: Harness): Ask {
	let next: { question: string; convert: Convert } | undefined;

	pi.on("context_with_system", () => {
		if (!next) return;
		const timestamp = Date.now();
		return {
			messages: [
				{ role: "system", content: SYSTEM, timestamp },
				{ role: "user", content: next.question, timestamp },
			],
		};
	});
	pi.on("before_agent_start", () => {
		next = undefined;
	});
	pi.on("message_end", ({ message }) => {
		if (message.role === "user") next = undefined;
		// A request that failed is made again as it was.
		if (!next || !isAssistant(message) || failed(message)) return;
		const content = next.convert(message);
		next = undefined;
		const stopReason = content.some(({ type }) => type === "toolCall") ? "toolUse" : "stop";
		const reply: Aside = { ...message, content, stopReason, aside: true };
		return { message: reply };
	});

	return (question, convert) => {
		next = { question, convert };
	};
}
