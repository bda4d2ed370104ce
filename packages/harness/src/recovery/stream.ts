import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import type { Harness } from "../shared/harness.ts";
import { isRecord } from "../shared/messages.ts";
import { watchRepetition } from "./repetition.ts";

/** What only the stream shows of a reply. */
export interface Streamed {
	/** The part that kept repeating itself. */
	looped?: "thought" | "text" | "calls";
	/** A call's arguments as the server sent them. */
	rawArguments(reply: AssistantMessage, call: ToolCall): string;
}

const MAX_SAME_CALLS = 16;
const ASKS_FOR_REPEATS = /\b\d[\d,]+ (?:times|copies|identical)|\brepeat\b/i;
/** The field by which each API's reader tells what a chunk is. */
const CHUNK_FIELDS = ["choices", "type", "message"];

/**
 * Ends the request but not the run. `ctx.abort()` would end both, and pi only logs what a hook throws. So the chunk
 * throws when pi's reader gets to it, which closes the connection and makes the server stop generating.
 */
function hangUpAt(chunk: Record<string, unknown>): void {
	const field = CHUNK_FIELDS.find((name) => name in chunk);
	if (!field) return;
	Object.defineProperty(chunk, field, {
		get() {
			throw new Error("The reply kept repeating itself.");
		},
	});
}

const fresh = () => ({
	raw: new Map<number, string>(),
	thought: watchRepetition("thought"),
	text: watchRepetition("text"),
	sameCalls: 0,
	looped: undefined as Streamed["looped"],
});

/** Follows each reply as it arrives. The function that it returns hands over what it saw, once for each reply. */
export function watchStream({ pi }: Harness, request: () => string): () => Streamed {
	let state = fresh();

	pi.on("message_update", ({ assistantMessageEvent: event }) => {
		if (event.type === "toolcall_delta") {
			state.raw.set(event.contentIndex, (state.raw.get(event.contentIndex) ?? "") + event.delta);
		} else if (event.type === "toolcall_start") {
			state.raw.delete(event.contentIndex);
			const [last, ...earlier] = [...state.raw.values()].reverse();
			if (last && earlier.includes(last) && ++state.sameCalls >= MAX_SAME_CALLS) state.looped = "calls";
		} else if (event.type === "thinking_start") {
			// The provider starts a reply afresh when its thinking has used up the output.
			state.thought = watchRepetition("thought");
		} else if (event.type === "text_start") {
			state.text = watchRepetition("text");
		} else if (event.type === "thinking_delta") {
			if (state.thought(event.delta)) state.looped = "thought";
		} else if (event.type === "text_delta") {
			if (state.text(event.delta) && !ASKS_FOR_REPEATS.test(request())) state.looped = "text";
		}
	});
	pi.on("provider_stream_event", ({ data }) => {
		if (state.looped && isRecord(data)) hangUpAt(data);
	});

	return () => {
		const { raw, looped } = state;
		state = fresh();
		return { looped, rawArguments: (reply, call) => raw.get(reply.content.indexOf(call)) ?? "" };
	};
}
