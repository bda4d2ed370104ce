// Ollama's /v1 route runs at the server's default window and drops the oldest messages without a word, so requests
// go to /api/chat. This file translates both ways.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { open, parseJson } from "./http.ts";
import type { Address, ChatOptions } from "./types.ts";
import { type ChatBody, type ChatMessage, partsOf, SAMPLING_FIELDS, wordsOf } from "./wire.ts";

interface Line {
	error?: unknown;
	message?: {
		content?: string;
		thinking?: string;
		tool_calls?: { id?: string; function?: { name?: string; arguments?: unknown } }[];
	};
	done?: boolean;
	done_reason?: string;
	prompt_eval_count?: number;
	prompt_eval_cached_count?: number;
	eval_count?: number;
	/** In nanoseconds. */
	eval_duration?: number;
}

function nativeMessages(messages: ChatMessage[]): object[] {
	const toolNames = new Map<string | undefined, string>();
	return messages.map((message) => {
		for (const call of message.tool_calls ?? []) toolNames.set(call.id, call.function.name);
		const images = partsOf(message).flatMap(({ image_url }) => image_url?.url.replace(/^data:[^,]*,/, "") ?? []);
		return {
			role: message.role,
			content: wordsOf(message),
			thinking: message.reasoning_content ?? message.reasoning,
			images: images.length > 0 ? images : undefined,
			tool_calls: message.tool_calls?.map(({ id, function: call }) => ({
				id,
				function: { name: call.name, arguments: parseJson(call.arguments) ?? {} },
			})),
			tool_call_id: message.tool_call_id,
			tool_name: toolNames.get(message.tool_call_id),
		};
	});
}

function nativeBody(body: ChatBody, { window, levels }: ChatOptions): object {
	const effort = body.reasoning_effort;
	return {
		model: body.model,
		messages: nativeMessages(body.messages),
		tools: body.tools,
		think: effort && (levels ? effort : effort !== "none"),
		truncate: false,
		shift: false,
		options: {
			...Object.fromEntries(SAMPLING_FIELDS.map((field) => [field, body[field]])),
			num_ctx: window,
			num_predict: body.max_tokens,
		},
	};
}

async function* linesOf(response: IncomingMessage): AsyncGenerator<string> {
	let unfinished = "";
	for await (const piece of response.setEncoding("utf8")) {
		const lines: string[] = piece.split("\n");
		lines[0] = unfinished + lines[0];
		unfinished = lines.pop() ?? "";
		yield* lines;
	}
	yield unfinished;
}

const closing = (line: Line) => ({
	usage: {
		prompt_tokens: line.prompt_eval_count,
		completion_tokens: line.eval_count,
		prompt_tokens_details: { cached_tokens: line.prompt_eval_cached_count },
	},
	timings: { predicted_ms: line.eval_duration && line.eval_duration / 1e6 },
});

async function* chunksOf(response: IncomingMessage): AsyncGenerator<object> {
	let calls = 0;
	for await (const text of linesOf(response)) {
		const line = parseJson<Line>(text);
		if (!line) continue;
		if (line.error) return yield { error: { message: line.error } };
		const tool_calls = line.message?.tool_calls?.map(({ id = randomUUID(), function: call }) => ({
			index: calls++,
			id,
			type: "function",
			function: { name: call?.name, arguments: JSON.stringify(call?.arguments ?? {}) },
		}));
		const delta = { content: line.message?.content, reasoning_content: line.message?.thinking, tool_calls };
		const finish = line.done_reason === "length" ? "length" : calls > 0 ? "tool_calls" : "stop";
		yield { choices: [{ index: 0, delta, finish_reason: line.done ? finish : null }], ...(line.done && closing(line)) };
	}
}

async function* eventsOf(response: IncomingMessage): AsyncGenerator<Uint8Array> {
	for await (const chunk of chunksOf(response)) yield Buffer.from(`data: ${JSON.stringify(chunk)}\n\n`);
}

export const chat = async (
	address: Address,
	body: ChatBody,
	options: ChatOptions,
): Promise<AsyncIterable<Uint8Array>> =>
	eventsOf(await open(address, "/api/chat", { ...options, body: nativeBody(body, options) }));
