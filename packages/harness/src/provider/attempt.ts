import type {
	Api,
	AssistantMessage,
	AssistantMessageEvent,
	Model,
	SimpleStreamOptions,
	TranscriptContext,
} from "@earendil-works/pi-ai";
import { openAICompletionsApi } from "@earendil-works/pi-ai/compat";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { errorText, HttpError, open, parseJson } from "@lpi/models/servers/http";
import type { ChatBody } from "@lpi/models/servers/wire";
import type { Harness } from "../shared/harness.ts";
import { messageOf } from "../shared/run/endings.ts";
import { type Catalog, NO_KEY } from "./catalog.ts";
import type { Display } from "./display.ts";
import type { Entry } from "./entries.ts";
import { type Chunk, Meter } from "./meter.ts";
import { type Plan, shape } from "./shape.ts";
import { watch } from "./watchdog.ts";

export interface Session {
	lpi: Harness;
	catalog: Catalog;
	display: Display;
}

export interface Turn {
	entry: Entry;
	model: Model<Api>;
	context: TranscriptContext;
	options: SimpleStreamOptions;
	plan: Plan;
}

export interface Fault {
	/** "refused": the server said why, in `text`. "lost": the connection failed. "dead": the watchdog gave up. */
	kind: "refused" | "lost" | "dead";
	status?: number;
	text: string;
}

export interface Tried {
	reply: AssistantMessage;
	sent?: ChatBody;
	fault?: Fault;
}

const NO_TIMEOUT = 2 ** 31 - 1;

export const NO_REPLY = "the reply was empty";

/** The fault in a reply that failed after its status line, from its first bytes and the message that pi made of it. */
function streamFault(start: string, { errorMessage: message = "", content }: AssistantMessage): Fault {
	if (parseJson<{ error?: unknown }>(start)?.error) return { kind: "refused", status: 200, text: errorText(start) };
	if (message.startsWith("Stream ended without")) {
		return { kind: "lost", text: content.length > 0 ? "the reply stopped before its end" : NO_REPLY };
	}
	const [, status, text = message] = /^(\d{3}):? (.*)$/s.exec(message) ?? [];
	return { kind: "refused", status: Number(status) || undefined, text: errorText(text) };
}

const faultOf = (error: unknown): Fault =>
	error instanceof HttpError
		? { kind: "refused", status: error.reply.status, text: error.message }
		: { kind: "lost", text: messageOf(error) };

function headersOf({ entry, options }: Turn): Record<string, string> {
	// A key that pi holds under this provider's name is this server's only if `models.json` ties the two together.
	const key = entry.owner && options.apiKey !== NO_KEY && options.apiKey;
	const given = Object.entries(options.headers ?? {}).flatMap(([name, value]) =>
		value ? [[name.toLowerCase(), value]] : [],
	);
	return { ...(key && { authorization: `Bearer ${key}` }), ...Object.fromEntries(given) };
}

/** Sends one request through pi's OpenAI client, over lpi's own transport. Yields every event but the last. */
export async function* attempt(
	{ lpi, catalog, display }: Session,
	turn: Turn,
): AsyncGenerator<AssistantMessageEvent, Tried> {
	const { entry, model, options, plan } = turn;
	const { server } = entry;
	const adapter = ADAPTERS[server.kind];
	const tuning = catalog.tuning(entry);
	const learned = catalog.learned(entry);
	const meter = new Meter();
	const seen: Omit<Tried, "reply"> = {};

	let start: Uint8Array | undefined;
	let announced = false;
	const watchdog = watch(server, lpi.settings.serverPatience, () => {
		if (announced || meter.writing || display.ctx?.hasUI) return;
		announced = true;
		const work = entry.model.loaded ? "read the prompt" : `load ${entry.id} and read the prompt`;
		display.waiting(`Waiting for ${adapter.title} to ${work}${meter.progress ? ` (${meter.progress})` : ""}.`);
	});

	function failed(error: unknown): never {
		seen.fault ??= watchdog.signal.aborted ? { kind: "dead", text: "" } : faultOf(error);
		throw error;
	}

	async function send(_url: unknown, init?: RequestInit): Promise<Response> {
		const body = seen.sent as ChatBody;
		const signal = AbortSignal.any([watchdog.signal, ...[init?.signal, options.signal].flatMap((one) => one ?? [])]);
		const levels = tuning.profile.thinking === "always" && tuning.profile.efforts.length > 0;
		const sending = { headers: headersOf(turn), signal, body, window: model.contextWindow, levels };
		const bytes = await (adapter.chat?.(server, body, sending) ?? open(server, "/v1/chat/completions", sending)).catch(
			failed,
		);
		const pieces: AsyncIterator<Uint8Array> = bytes[Symbol.asyncIterator]();
		const stream = new ReadableStream<Uint8Array>({
			async pull(controller) {
				const { done, value } = await pieces.next().catch(failed);
				if (done) return controller.close();
				start ??= value;
				watchdog.heard();
				meter.onBytes(value);
				display.progress(meter);
				controller.enqueue(value);
			},
		});
		return new Response(stream, { headers: { "content-type": "text/event-stream" } });
	}

	const events = openAICompletionsApi().streamSimple(model, turn.context, {
		...options,
		reasoning: plan.level,
		maxTokens: plan.limit === "none" ? undefined : plan.limit,
		apiKey: NO_KEY,
		fetch: send as typeof fetch,
		timeoutMs: NO_TIMEOUT,
		maxRetries: 0,
		async onPayload(body) {
			const shaped = shape(body as ChatBody, entry, tuning, plan, learned.refused);
			seen.sent = ((await options.onPayload?.(shaped, model)) as ChatBody | undefined) ?? shaped;
			return seen.sent;
		},
		onProviderStreamEvent(chunk) {
			meter.onChunk((chunk ?? {}) as Chunk);
			display.progress(meter);
			return options.onProviderStreamEvent?.(chunk, model);
		},
	});

	display.progress(meter);
	try {
		for await (const event of events) {
			if (event.type.endsWith("_delta")) meter.onPiece();
			if (event.type !== "done" && event.type !== "error") yield event;
		}
	} finally {
		watchdog.stop();
	}
	const reply = await events.result();
	learned.reportsCache ||= meter.reportsCache;
	entry.model.loaded ||= meter.writing;
	display.record(meter.totals(reply.usage), meter.reportsCache);
	const fault =
		reply.stopReason === "error" ? (seen.fault ?? streamFault(new TextDecoder().decode(start), reply)) : undefined;
	return { reply, sent: seen.sent, fault };
}
