import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Address } from "./types.ts";

export interface Reply {
	status: number;
	headers: IncomingHttpHeaders;
	text: string;
}

export interface Sending {
	/** With a body the request is a POST of JSON. */
	body?: unknown;
	headers?: Record<string, string>;
	signal?: AbortSignal;
}

/** A reply whose status is not 2xx. */
export class HttpError extends Error {
	readonly reply: Reply;

	constructor(reply: Reply) {
		super(errorText(reply.text) || `HTTP ${reply.status}`);
		this.reply = reply;
	}
}

export const isDenial = (error: unknown): error is HttpError =>
	error instanceof HttpError && (error.reply.status === 401 || error.reply.status === 403);

export function parseJson<Shape>(text: string): Shape | undefined {
	try {
		return JSON.parse(text) ?? undefined;
	} catch {
		return undefined;
	}
}

function messageIn(value: unknown): string {
	if (typeof value === "string") return errorText(value);
	if (Array.isArray(value)) return value.map(messageIn).join("; ");
	if (typeof value !== "object" || value === null) return "";
	const { error, message, detail, msg, loc } = value as Record<string, unknown>;
	return `${Array.isArray(loc) ? `${loc.at(-1)}: ` : ""}${messageIn(error) || messageIn(message ?? detail ?? msg)}`;
}

/** The words in an error body, out of however many layers of JSON the server and its proxies put around them. */
export function errorText(body: string): string {
	const text = body.trim();
	if (/^<(?:!doctype|html)/i.test(text)) return /<title>([^<]*)/i.exec(text)?.[1] ?? "";
	// LM Studio quotes its engine's JSON after a few words of its own.
	const start = text.startsWith("{") ? 0 : /returned \d+: (?=\{)/.exec(text.slice(0, 100)) ? text.indexOf("{") : -1;
	const parsed = start < 0 ? undefined : parseJson(text.slice(start));
	return parsed ? messageIn(parsed) : text;
}

export async function readReply(response: IncomingMessage): Promise<Reply> {
	let text = "";
	for await (const piece of response.setEncoding("utf8")) text += piece;
	return { status: response.statusCode ?? 0, headers: response.headers, text };
}

/**
 * Starts a request, and throws an `HttpError` unless the status is 2xx. It does not use `fetch`, which gives up on a
 * prefill after five silent minutes, sends loopback traffic to `HTTP_PROXY`, and follows redirects.
 */
export async function open({ url, key }: Address, path: string, sending: Sending = {}): Promise<IncomingMessage> {
	const { request } = url.startsWith("https:") ? await import("node:https") : await import("node:http");
	const body = sending.body === undefined ? undefined : JSON.stringify(sending.body);
	const headers = {
		...(key && { authorization: `Bearer ${key}` }),
		...sending.headers,
		...(body && { "content-type": "application/json" }),
	};
	const response = await new Promise<IncomingMessage>((resolve, reject) => {
		// A connection of its own: a kept one may have been closed by the server while a tool ran.
		const options = { method: body ? "POST" : "GET", headers, signal: sending.signal, agent: false };
		request(url + path, options, resolve)
			.on("error", reject)
			.end(body);
	});
	if ((response.statusCode ?? 0) >= 300) throw new HttpError(await readReply(response));
	return response;
}

const QUESTION_MS = 10_000;

/** The JSON that a server answers with. It is unchecked, so `Shape` should make every field optional. */
export async function ask<Shape>(address: Address, path: string, sending: Sending = {}): Promise<Shape> {
	const { text } = await readReply(await open(address, path, { signal: AbortSignal.timeout(QUESTION_MS), ...sending }));
	return JSON.parse(text);
}

/** Like `ask`, for a route that the server may lack, or that a proxy may forbid. Only a demand for a key is thrown. */
export const askIfThere = <Shape>(address: Address, path: string): Promise<Shape | undefined> =>
	ask<Shape>(address, path).catch((error) =>
		isDenial(error) && error.reply.status === 401 ? Promise.reject(error) : undefined,
	);
