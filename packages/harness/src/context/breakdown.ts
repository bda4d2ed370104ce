import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { callsOf, isAssistant } from "../shared/messages.ts";
import { innerCall } from "../shared/tools.ts";
import type { Room } from "../shared/window/room.ts";
import { type Part, partsOf, sum, weighPart } from "../shared/window/weights.ts";

const BAR = 24;
const LARGEST = 5;

function kindOf(message: AgentMessage, part: Part): string {
	if (part.type === "image") return "Images";
	if (part.type === "thinking") return "Thinking";
	if (part.type === "toolCall") return "Tool calls";
	if (message.role === "toolResult" || message.role === "bashExecution") return "Tool output";
	if (message.role === "user") return "Your requests";
	if (message.role === "custom") return "Skills and notes";
	return message.role === "assistant" ? "Answers" : "Summary";
}

const number = (tokens: number): string => Math.round(tokens).toLocaleString("en");

function largestResults(room: Room, messages: AgentMessage[]): string[] {
	const calls = new Map(
		messages.flatMap((message) => (isAssistant(message) ? callsOf(message) : [])).map((call) => [call.id, call]),
	);
	return messages
		.flatMap((message) => (message.role === "toolResult" ? [{ message, tokens: room.weigh([message]) }] : []))
		.sort((a, b) => b.tokens - a.tokens)
		.slice(0, LARGEST)
		.map(({ message, tokens }) => {
			const { name, args } = innerCall(message.toolName, calls.get(message.toolCallId)?.arguments);
			const about = `${name} ${Object.values(args ?? {})[0] ?? ""}`.replace(/\s+/g, " ").slice(0, 60);
			return `${number(tokens).padStart(9)}  ${about}`;
		});
}

/** What fills the window, for `/context`. The total rests on the server's count; its split is an estimate. */
export function breakdown(room: Room, ctx: ExtensionContext): string {
	const { messages, fixed, used } = room.read(ctx);
	const [window, limit] = [room.window(ctx), room.limit(ctx)];
	if (messages.length === 0) return `Nothing has been sent yet. The window holds ${number(window)} tokens.`;
	const kinds = new Map<string, number>();
	for (const message of messages) {
		const parts = partsOf(message);
		const perUnit = room.weigh([message]) / (sum(parts.map(weighPart)) || 1);
		for (const part of parts) {
			const kind = kindOf(message, part);
			kinds.set(kind, (kinds.get(kind) ?? 0) + weighPart(part) * perUnit);
		}
	}
	const filled: [string, number][] = [["System and tools", fixed], ...[...kinds].sort((a, b) => b[1] - a[1])];
	const scale = used / sum(filled.map(([, tokens]) => tokens));
	const row = (label: string, tokens: number, mark: string) =>
		`${number(tokens).padStart(9)}  ${label.padEnd(19)}${mark.repeat(Math.ceil((tokens / window) * BAR))}`;
	const largest = largestResults(room, messages);
	return [
		`Context: ${number(used)} of ${number(window)} tokens (${Math.round((used / window) * 100)}%). Room is made at ${number(limit)}.`,
		...filled.map(([label, tokens]) => row(label, tokens * scale, "█")),
		row("Free", Math.max(0, limit - used), "░"),
		row("Kept for the reply", Math.max(0, window - Math.max(limit, used)), "░"),
		...(largest.length > 0 ? ["Largest results:", ...largest] : []),
	].join("\n");
}
