import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { AssistantMessage, ImageContent, TextContent, ThinkingContent, ToolCall } from "@earendil-works/pi-ai";
import { convertToLlm } from "@earendil-works/pi-coding-agent";
import { getImageDimensions } from "@earendil-works/pi-tui";
import { estimateTokens } from "./tokens.ts";

export type Part = TextContent | ImageContent | ThinkingContent | ToolCall;

/** What a chat template puts around a message, and around a call. */
const FRAME = 8;
const CALL_FRAME = 20;
/** Qwen's vision encoders are the dearest in common use: one token for a square of this many pixels a side. */
export const IMAGE_PATCH = 28;

export function weighPart(part: Part): number {
	if (part.type === "text") return estimateTokens(part.text);
	if (part.type === "thinking") return estimateTokens(part.thinking);
	if (part.type === "toolCall") return CALL_FRAME + estimateTokens(JSON.stringify(part.arguments ?? {}));
	// pi scales every image to 2,000 pixels or less.
	const { widthPx = 2000, heightPx = 2000 } = getImageDimensions(part.data, part.mimeType) ?? {};
	return Math.max(256, Math.ceil(widthPx / IMAGE_PATCH) * Math.ceil(heightPx / IMAGE_PATCH));
}

/** The parts of a message as the model gets them. System messages and replies that pi does not send have none. */
export function partsOf(message: AgentMessage): Part[] {
	if (message.role === "system" || (message.role === "assistant" && failed(message))) return [];
	const content = convertToLlm([message])[0]?.content ?? [];
	return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export const failed = ({ stopReason }: AssistantMessage): boolean => stopReason === "error" || stopReason === "aborted";

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The estimated tokens of a message, before calibration. */
export function weighMessage(message: AgentMessage): number {
	const parts = partsOf(message);
	return parts.length > 0 ? FRAME + sum(parts.map(weighPart)) : 0;
}

/** The size of the prompt that this reply answered, as the server counted it. */
export const promptTokens = ({ usage }: AssistantMessage): number => usage.input + usage.cacheRead + usage.cacheWrite;
