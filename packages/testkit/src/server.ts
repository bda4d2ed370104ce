import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { qwenTokens, render, roughTokens, TEMPLATE } from "./meter.ts";
import { deltaFrame, frame, openStream, type Reply, type Said, sendJson } from "./replies.ts";
import type { ChatRequest, WireMessage } from "./wire.ts";

export const MODEL = "Qwen3.6-35B-A3B-Q4_K_M.gguf";

export interface ServerOptions {
	model?: string;
	/** A fixed port, for tests of discovery in a network of their own. */
	port?: number;
	/** The window that the server enforces. */
	window?: number;
	/** The window that it reports, if that is another. */
	announced?: number;
	vision?: boolean;
	slots?: number;
	/** The template that it reports. Prompts are always metered with Qwen3's. */
	template?: string;
	/** Count with Qwen3's tokenizer and not a rough one. */
	realTokens?: boolean;
}

/** One chat request, with what a one-slot prefix cache made of it. */
export interface Exchange {
	request: ChatRequest;
	headers: IncomingHttpHeaders;
	/** `performance.now()` on arrival. */
	at: number;
	prompt: number;
	prefilled: number;
	generated: number;
	overflowed: boolean;
}

export interface TestServer {
	url: string;
	close(): void;
}

/** Any HTTP server on a free loopback port. The handler gets the request's body as text. */
export async function serveHttp(
	handle: (request: IncomingMessage, response: ServerResponse, body: string) => unknown,
	port = 0,
): Promise<TestServer> {
	const server = createServer(async (request, response) => {
		// A client that is killed in mid-request leaves nothing to answer.
		const body = await text(request).catch(() => undefined);
		if (body !== undefined) await handle(request, response, body);
	});
	await once(server.listen(port, "127.0.0.1").unref(), "listening");
	return {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
		close: () => server.close().closeAllConnections(),
	};
}

function asMessage({ content = "", reasoning = "", calls }: Said, turn: number): WireMessage {
	const tool_calls = calls?.map(({ name, args }, index) => ({
		id: `call-${turn}-${index}`,
		type: "function" as const,
		function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
	}));
	return { role: "assistant", content, reasoning_content: reasoning, tool_calls };
}

function streamReply(response: ServerResponse, message: WireMessage, finish: string, closing: object): void {
	const pieces = (field: string, value: unknown) =>
		(String(value).match(/.{1,16}/gsu) ?? []).map((piece) => deltaFrame({ [field]: piece }));
	const frames = [
		deltaFrame({ role: "assistant", content: null }),
		...pieces("reasoning_content", message.reasoning_content),
		...pieces("content", message.content),
		...(message.tool_calls ?? []).map((call, index) => deltaFrame({ tool_calls: [{ index, ...call }] })),
		deltaFrame({}, finish),
		frame({ choices: [], ...closing }),
	];
	openStream(response).end(`${frames.join("")}data: [DONE]\n\n`);
}

/** A single-model llama-server whose model is `script`. */
export async function serveModel(
	script: (request: ChatRequest) => Reply | Promise<Reply>,
	options: ServerOptions = {},
) {
	const {
		model = MODEL,
		window = 65_536,
		announced = window,
		vision = false,
		slots = 1,
		template = TEMPLATE,
	} = options;
	const tokenize = options.realTokens ? await qwenTokens() : roughTokens;
	const exchanges: Exchange[] = [];
	let cache: (string | number)[] = [];

	const pages: Record<string, object> = {
		"/health": { status: "ok" },
		"/v1/models": {
			object: "list",
			data: [{ id: model, object: "model", owned_by: "llamacpp", meta: { n_ctx: announced, n_ctx_train: 262_144 } }],
		},
		"/props": {
			default_generation_settings: { n_ctx: announced, params: {} },
			total_slots: slots,
			model_alias: model,
			modalities: { vision },
			chat_template: template,
			chat_template_caps: { supports_tools: true, supports_tool_calls: true, supports_system_role: true },
		},
	};

	async function chat(request: ChatRequest, headers: IncomingHttpHeaders, response: ServerResponse): Promise<unknown> {
		const at = performance.now();
		const prompt = tokenize(render(request));
		const exchange = {
			request,
			headers,
			at,
			prompt: prompt.length,
			prefilled: 0,
			generated: 0,
			overflowed: prompt.length >= window,
		};
		const turn = exchanges.push(exchange);
		if (exchange.overflowed) {
			const message = `request (${prompt.length} tokens) exceeds the available context size (${window} tokens), try increasing it`;
			return sendJson(
				response,
				{
					error: {
						code: 400,
						message,
						type: "exceed_context_size_error",
						n_prompt_tokens: prompt.length,
						n_ctx: window,
					},
				},
				400,
			);
		}
		const reply = await script(request);
		if ("raw" in reply) return reply.raw(response);

		const differs = prompt.findIndex((token, index) => token !== cache[index]);
		const cached = differs < 0 ? prompt.length - 1 : differs;
		const limit = Math.min(window - prompt.length, request.max_tokens ?? request.max_completion_tokens ?? window);
		let message = asMessage(reply, turn);
		let finish = reply.finish ?? (reply.calls ? "tool_calls" : "stop");
		cache = tokenize(render(request, message));
		if (cache.length - prompt.length > limit) {
			message = asMessage(
				reply.reasoning
					? { reasoning: reply.reasoning.slice(0, limit * 3) }
					: { content: reply.content?.slice(0, limit * 3) },
				turn,
			);
			finish = "length";
			cache = tokenize(render(request, message));
		}
		exchange.prefilled = prompt.length - cached;
		exchange.generated = finish === "length" ? limit : Math.max(1, cache.length - prompt.length);
		const closing = {
			usage: {
				prompt_tokens: prompt.length,
				completion_tokens: exchange.generated,
				prompt_tokens_details: { cached_tokens: cached },
			},
			timings: { cache_n: cached, prompt_n: exchange.prefilled, predicted_n: exchange.generated },
		};
		if (request.stream) return streamReply(response, message, finish, closing);
		sendJson(response, { choices: [{ index: 0, message, finish_reason: finish }], ...closing });
	}

	const server = await serveHttp(({ url = "", headers }, response, body) => {
		const path = url.split("?")[0];
		if (path.endsWith("/chat/completions")) return chat(JSON.parse(body), headers, response);
		const page = pages[path] ?? pages[`/v1${path}`];
		sendJson(
			response,
			page ?? { error: { code: 404, message: "File Not Found", type: "not_found_error" } },
			page ? 200 : 404,
		);
	}, options.port);
	return { ...server, exchanges };
}
