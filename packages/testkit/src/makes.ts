// Stand-ins for each make of model server, with the fields of its documented replies.
import type { IncomingHttpHeaders } from "node:http";
import { deltaFrame, type Reply, sendJson, streams } from "./replies.ts";
import { serveHttp } from "./server.ts";

type Body = Record<string, unknown>;
type Page = object | Reply;

/** A page of JSON or a raw reply, by path. A function gets the request's body. */
export type Routes = Record<string, Page | ((body: Body) => Page)>;

export interface Visit {
	path: string;
	body?: Body;
	headers: IncomingHttpHeaders;
}

export const answers = (content: string): Reply => streams(deltaFrame({ content }, "stop"), "data: [DONE]\n\n");

export const ndjson = (...lines: object[]): Reply => ({
	raw: (response) => response.end(lines.map((line) => JSON.stringify(line)).join("\n")),
});

/** Serves `routes`, and records each visit. With a `key`, a request without it gets `denial`. */
export async function serveRoutes(routes: Routes, { key = "", denial = { error: "No." } as object } = {}) {
	const visits: Visit[] = [];
	const all: Routes = { "/v1/chat/completions": answers("Hello."), ...routes };
	const server = await serveHttp(({ url: path = "", headers }, response, text) => {
		const body = text ? JSON.parse(text) : undefined;
		visits.push({ path, body, headers });
		if (key && headers.authorization !== `Bearer ${key}`) return sendJson(response, denial, 401);
		const route = all[path] ?? all["*"];
		const page = typeof route === "function" ? route(body) : route;
		return page && "raw" in page ? page.raw(response) : sendJson(response, page ?? {}, page ? 200 : 404);
	});
	const bodiesAt = (part: string) => visits.flatMap(({ path, body }) => (body && path.includes(part) ? [body] : []));
	return { ...server, visits, bodiesAt };
}

export const listing = (owned_by: string | undefined, ...entries: (string | object)[]) => ({
	object: "list",
	data: entries.map((entry) => ({ owned_by, ...(typeof entry === "string" ? { id: entry } : entry) })),
});

export const vllmRoutes = (id = "team-model", root = "Qwen/Qwen3-8B"): Routes => ({
	"/v1/models": listing("vllm", { id, root, parent: null, max_model_len: 32_768 }),
});

interface OllamaModel {
	capabilities?: string[];
	parameters?: string;
	trained?: number;
	loadedAt?: number;
	remote_host?: string;
}

export function ollamaRoutes(models: Record<string, OllamaModel>): Routes {
	const tags = Object.entries(models).map(([name, { remote_host, loadedAt }]) => ({
		name,
		remote_host,
		context_length: loadedAt,
	}));
	return {
		"/v1/models": tags.length > 0 ? listing("library", ...Object.keys(models)) : { object: "list", data: null },
		"/api/tags": { models: tags },
		"/api/ps": { models: tags.filter((tag) => tag.context_length) },
		"/api/show": ({ model }: Body) => {
			const {
				capabilities = ["completion", "tools", "thinking"],
				parameters,
				trained = 262_144,
			} = models[String(model)];
			return { capabilities, parameters, model_info: { "arch.context_length": trained } };
		},
		"/api/chat": ndjson({ message: { content: "Hello." } }, { done: true, done_reason: "stop", prompt_eval_count: 9 }),
	};
}

/** `loaded` holds the window of each loaded model, and changes as models are loaded. */
export function lmstudioRoutes(keys: string[], loaded: Record<string, number> = {}): Routes {
	const entry = (key: string) => ({
		type: key.includes("nomic") ? "embedding" : "llm",
		key,
		max_context_length: 131_072,
		loaded_instances: loaded[key] ? [{ id: key, config: { context_length: loaded[key] } }] : [],
		capabilities: { vision: true, reasoning: { allowed_options: ["off", "on"] } },
	});
	return {
		"*": { error: "Unexpected endpoint or method." },
		"/v1/models": listing("organization_owner", ...keys),
		"/api/v1/models": () => ({ models: keys.map(entry) }),
		"/api/v1/models/load": (body: Body) => Object.assign(loaded, { [String(body.model)]: body.context_length }),
		"/api/v1/models/unload": (body: Body) => Object.assign(loaded, { [String(body.instance_id)]: 0 }),
	};
}

export function lemonadeRoutes(entries: object[], loaded: Record<string, number> = {}): Routes {
	const common = {
		recipe: "llamacpp",
		downloaded: true,
		labels: [],
		max_context_window: 262_144,
		context_length: 262_144,
	};
	const running = ([model_name, ctx_size]: [string, number]) => ({
		model_name,
		type: "llm",
		recipe_options: { ctx_size },
	});
	return {
		"/v1/models": listing("lemonade", ...entries.map((entry) => ({ ...common, ...entry }))),
		"/api/tags": { models: [] },
		"/api/v1/health": () => ({ status: "ok", all_models_loaded: Object.entries(loaded).map(running) }),
		"/api/v1/load": (body: Body) => Object.assign(loaded, { [String(body.model_name)]: body.ctx_size ?? 16_384 }),
	};
}
