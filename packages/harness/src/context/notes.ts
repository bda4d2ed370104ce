import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { Message, Usage } from "@earendil-works/pi-ai";
import { convertToLlm, type ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, textOf } from "../shared/messages.ts";
import { stateSize } from "./stated.ts";
import { askForNotes, HEADINGS, lastCalls } from "./texts.ts";

/** With `tool_choice: "none"` a server passes a call on as text. Notes end where one starts. */
const CALL_MARKUP = /<\|?tool_call|<function=|\[TOOL_(?:CALLS|REQUEST)\]|<\|channel\|>/;

export interface Notes {
	text: string;
	usage?: Usage;
}

const withoutImages = (message: Message): Message =>
	(message.role === "user" || message.role === "toolResult") && Array.isArray(message.content)
		? { ...message, content: message.content.filter(({ type }) => type !== "image") }
		: message;

/**
 * Asks the model for notes on `history`. The request is the last one with a question added, tools and all, so that the
 * server computes only the question. Throws if there are no notes.
 */
export async function requestNotes(
	{ room, pi }: Harness,
	ctx: ExtensionContext,
	history: AgentMessage[],
	{ signal, focus }: { signal?: AbortSignal; focus?: string },
): Promise<Notes> {
	if (!ctx.model) throw new Error("no model is selected");
	const { system, fixed } = room.read(ctx);
	const { summary } = room.sizes(ctx);
	const question = askForNotes(Math.round(Math.min(summary / 25, 40)) * 10, focus);
	const asked: AgentMessage[] = [...history, { role: "user", content: question, timestamp: Date.now() }];
	const size = Math.min(fixed + room.weigh(asked), room.window(ctx) - summary * 2);
	const sent = convertToLlm(stateSize(asked, size));
	const messages = [
		...(system ? [system] : []),
		...(pi.getSettings().images?.blockImages ? sent.map(withoutImages) : sent),
	];
	// A model that cannot stop thinking needs room for that as well.
	const options = { toolChoice: "none" as const, maxTokens: summary * 2, sessionId: ctx.sessionManager.getSessionId() };
	const reply = await ctx.modelRegistry.streamSimple(ctx.model, { messages }, { ...options, signal }).result();
	if (reply.errorMessage) throw new Error(reply.errorMessage);
	const text = textOf(reply.content).split("</think>").at(-1)?.split(CALL_MARKUP)[0].trim();
	if (!text) throw new Error("the model wrote no summary");
	return { text: room.clip(text, summary), usage: reply.usage };
}

/** Notes made without the model: its earlier notes, its last words and its last calls. */
export function plainNotes({ room }: Harness, ctx: ExtensionContext, history: AgentMessage[]): Notes {
	const half = room.sizes(ctx).summary / 2;
	const previous = history.find((message) => message.role === "compactionSummary")?.summary ?? "";
	const replies = history.filter(isAssistant);
	const calls = replies.flatMap(callsOf).map((call) => `${call.name} ${JSON.stringify(call.arguments).slice(0, 80)}`);
	const said = replies.map(({ content }) => textOf(content)).findLast(Boolean) ?? "";
	const parts = [
		room.clip(previous.split(`## ${HEADINGS.notes}\n`).at(-1) ?? "", half * 2),
		room.clip(said, half / 2),
		calls.length > 0 && room.clip(lastCalls(calls.slice(-8)), half).toWellFormed(),
	];
	return { text: parts.filter(Boolean).join("\n") };
}
