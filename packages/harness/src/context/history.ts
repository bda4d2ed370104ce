import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionContext, SessionManager } from "@earendil-works/pi-coding-agent";
import { callsOf, isAssistant } from "../shared/messages.ts";
import type { Reading } from "../shared/window/gauge.ts";
import type { Part } from "../shared/window/weights.ts";

/** A message in the context, with the session entry that it comes from. */
export interface Item {
	id: string;
	message: AgentMessage;
	/** True when an earlier edit has replaced its content. */
	edited: boolean;
}

/** New content by entry id. */
export type Edits = Map<string, Part[]>;

export const itemsOf = ({ entries }: Reading): Item[] =>
	entries.flatMap(({ sourceEntry, messages }) =>
		messages
			.filter(({ role }) => role !== "system")
			.map((message) => ({
				id: sourceEntry.id,
				message,
				edited: sourceEntry.type === "message" && sourceEntry.message !== message,
			})),
	);

/** The messages as they would stand after `edits`. */
export const withEdits = (items: Item[], edits: Edits): AgentMessage[] =>
	items.map(({ id, message }) => (edits.has(id) ? ({ ...message, content: edits.get(id) } as AgentMessage) : message));

export const asText = (text: string): Part[] => [{ type: "text", text }];

/** Where the messages start that the model has yet to answer, with the calls that results among them belong to. */
export function unansweredFrom(items: Item[], newRequest: boolean): number {
	const reply = items.findLastIndex(({ message }) => isAssistant(message));
	const { message } = items[reply] ?? {};
	const request = newRequest ? items.length : items.findLastIndex((item) => item.message.role === "user");
	return isAssistant(message) && callsOf(message).length > 0 ? reply : Math.max(reply + 1, request);
}

/** Moves `from` back by whole turns, for as long as the tail stays within `tokens`. */
export function widenTail(items: Item[], from: number, tokens: number, weigh: (messages: AgentMessage[]) => number) {
	let start = from;
	let size = weigh(items.slice(from).map(({ message }) => message));
	for (let at = from - 1; at > 0; at--) {
		const { message } = items[at];
		size += weigh([message]);
		if (size > tokens) break;
		if (message.role !== "toolResult") start = at;
	}
	return start;
}

/**
 * pi lets an extension rewrite history only at the end of a turn, which is too late for a request that starts with a
 * new prompt, a retry or another model. It builds every request from the session, so entries that are added here count.
 */
export const sessionOf = (ctx: ExtensionContext) => ctx.sessionManager as SessionManager;

export function commitEdits(ctx: ExtensionContext, edits: Edits): void {
	for (const [id, content] of edits) sessionOf(ctx).appendContextEdit(id, { content } as { content: [] });
}
