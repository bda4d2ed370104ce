import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";

type Content = string | readonly { type: string; text?: string }[];

/** The text parts of a message's or a tool result's content. */
export function textOf(content: Content): string {
	if (typeof content === "string") return content;
	return content.flatMap((part) => (part.type === "text" ? [part.text ?? ""] : [])).join("\n");
}

export const isAssistant = (message: AgentMessage | undefined): message is AssistantMessage =>
	message?.role === "assistant";

export const callsOf = (message: AssistantMessage): ToolCall[] =>
	message.content.filter((part) => part.type === "toolCall");

export const isRecord = (value: unknown): value is Record<string, unknown> =>
	typeof value === "object" && value !== null && !Array.isArray(value);

/** True for a reply that the model itself ended, and not an error, an abort or the output limit. */
export const isDone = ({ stopReason }: AssistantMessage): boolean => stopReason === "stop" || stopReason === "toolUse";

/** A reply to a question that was asked outside the conversation, so its token counts say nothing about that. */
export type Aside = AssistantMessage & { aside: true };

export const isAside = (reply: AssistantMessage): boolean => "aside" in reply;
