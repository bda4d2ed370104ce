import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { messageOf } from "@lpi/harness/shared/run/endings";
import type { Address } from "@lpi/models/servers/types";

export interface Limits {
	/** Requests to the model in one round. */
	maxTurns: number;
	/** Output tokens in one reply. */
	maxTokens: number;
}

/** The server is restarting or out of reach. A 500 can be the model's own doing, such as a call that does not parse. */
const UNAVAILABLE = new Set<number | undefined>([502, 503, 504]);

interface ChatBody {
	max_tokens?: number;
	options?: { num_predict?: number };
}

const lower = (asked: number | undefined, limit: number): number =>
	asked && asked > 0 ? Math.min(asked, limit) : limit;

/** OpenAI's and Ollama's chat routes, each with its own place for the seed and the output limit. */
const ROUTES: Record<string, (body: ChatBody, seed: number, limit: number) => object> = {
	"/chat/completions": (body, seed, limit) => ({ ...body, seed, max_tokens: lower(body.max_tokens, limit) }),
	"/api/chat": (body, seed, limit) => ({
		...body,
		options: { ...body.options, seed, num_predict: lower(body.options?.num_predict, limit) },
	}),
};

/**
 * Stands between an agent and the server, so that all agents get the same seeds and limits without their help. Each
 * request has a seed of its own: with one for all, a turn that is sampled again would come out the same.
 */
export async function startRelay(server: Address, firstSeed: number, { maxTurns, maxTokens }: Limits) {
	const stop = new AbortController();
	const state = { turns: 0, outOfTurns: false, serverProblem: undefined as string | undefined };
	const client = server.url.startsWith("https:") ? https : http;

	async function pass(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
		let body = await buffer(request);
		const route = Object.keys(ROUTES).find((path) => request.url?.endsWith(path));
		if (route) {
			state.outOfTurns = state.turns === maxTurns;
			if (state.outOfTurns) return stop.abort(`The limit of ${maxTurns} turns was reached.`);
			body = Buffer.from(JSON.stringify(ROUTES[route](JSON.parse(String(body)), firstSeed + state.turns++, maxTokens)));
		}
		const headers = {
			"content-type": "application/json",
			"content-length": body.length,
			...(server.key && { authorization: `Bearer ${server.key}` }),
		};
		const lost = (error: unknown) => {
			if (abandoned) return;
			state.serverProblem = `${server.url} broke off: ${messageOf(error)}`;
			stop.abort(state.serverProblem);
		};
		let abandoned = false;
		const upstream = client.request(
			server.url + request.url,
			{ method: request.method, headers, agent: false },
			(reply) => {
				if (route && UNAVAILABLE.has(reply.statusCode)) lost(`HTTP ${reply.statusCode}`);
				response.writeHead(reply.statusCode ?? 502, { "content-type": reply.headers["content-type"] ?? "text/plain" });
				reply.on("error", lost).pipe(response);
			},
		);
		// A server that is not told goes on generating for nobody.
		response.on("close", () => {
			abandoned = true;
			upstream.destroy();
		});
		upstream.on("error", lost).end(body);
	}

	const relay = http.createServer((request, response) => pass(request, response).catch(() => response.destroy()));
	await once(relay.listen(0, "127.0.0.1"), "listening");
	return {
		url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
		/** Aborted when the agent must be stopped. */
		signal: stop.signal,
		state,
		close() {
			relay.closeAllConnections();
			relay.close();
		},
	};
}
