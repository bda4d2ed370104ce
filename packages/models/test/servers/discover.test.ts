import { isNearby, rootUrl } from "@lpi/models/servers/address";
import { discover, whyNoModel } from "@lpi/models/servers/discover";
import { fails, serveHttp } from "@lpi/testkit";
import { lemonadeRoutes, listing, lmstudioRoutes, ollamaRoutes, serveRoutes, vllmRoutes } from "@lpi/testkit/makes";
import { describe, expect, onTestFinished, test } from "vitest";

async function serve(routes, options?) {
	const server = await serveRoutes(routes, options);
	onTestFinished(server.close);
	return server;
}
const look = (servers, search = {}) =>
	discover({ ports: servers.map(({ url }) => Number(new URL(url).port)), env: {}, thorough: true, ...search });
async function only(routes) {
	const server = await serve(routes);
	const found = await discover({ only: { url: server.url }, env: {}, thorough: true });
	return {
		...found,
		...server,
		kind: found.servers[0]?.kind,
		models: found.servers[0]?.models,
		model: found.choice?.model,
	};
}

describe("each server is known by the shape of its replies", () => {
	test("vLLM, where a LoRA adapter has its base's window", async () => {
		const base = { id: "base", root: "Qwen/Qwen3-8B", max_model_len: 40_960 };
		const found = await only({
			"/v1/models": listing("vllm", base, { id: "tuned", parent: "base", max_model_len: null }),
		});
		expect(found.kind).toBe("vllm");
		expect(found.models.map(({ window }) => window)).toEqual([40_960, 40_960]);
	});

	test("LM Studio: the loaded instance's window, not the trained one", async () => {
		const found = await only(
			lmstudioRoutes(["nomic-text", "qwen/a", "other/b"], { "nomic-text": 512, "other/b": 8192 }),
		);
		expect(found).toMatchObject({ kind: "lmstudio", model: { id: "other/b", window: 8192, vision: true } });
		expect(found.models).toHaveLength(2);
	});

	test("LM Studio before 0.4, which answers a missing route with 200", async () => {
		const entry = { id: "a", type: "vlm", state: "loaded", loaded_context_length: 4096, max_context_length: 32_768 };
		const found = await only({
			"*": { error: "Unexpected" },
			"/v1/models": listing("organization_owner", "a"),
			"/api/v0/models": { data: [entry] },
		});
		expect(found.model).toMatchObject({ window: 4096, vision: true, loaded: true });
	});

	test("Lemonade, though it also answers as Ollama", async () => {
		const entries = [
			{ id: "Qwen3-Catalogue-GGUF", downloaded: false },
			{ id: "Whisper", labels: ["audio"] },
			{ id: "qwen3.5-9b-FLM", recipe: "flm", labels: ["reasoning"] },
			{ id: "Qwen3.6-35B-A3B-MTP-GGUF", labels: ["vision"] },
		];
		const found = await only(lemonadeRoutes(entries, { "Qwen3.6-35B-A3B-MTP-GGUF": 65_536 }));
		expect(found.kind).toBe("lemonade");
		expect(found.models).toMatchObject([
			{ backend: "FLM", thinks: false, vision: false, loaded: false, window: 32_768 },
			{ backend: "MTP", vision: true, loaded: true, window: 65_536 },
		]);
	});

	test("llama-swap is asked only about the model that runs", async () => {
		const found = await only({
			"/v1/models": listing("llama-swap", "idle", { id: "busy", context_length: 99_999 }),
			"/running": { running: [{ model: "busy", state: "ready" }] },
			"/upstream/busy/props": { default_generation_settings: { n_ctx: 12_288 } },
		});
		expect(found).toMatchObject({ kind: "llama-swap", model: { id: "busy", window: 12_288 } });
		expect(JSON.stringify(found.visits)).not.toContain("idle");
	});

	test("mlx_lm.server keeps the model that it was started with", async () => {
		const found = await only({
			"/v1/models": listing(undefined, "mlx-community/a", "mlx-community/b"),
			"/health": { status: "ok" },
		});
		expect(found.model.id).toBe("default_model");
	});

	test("a sleeping model of a router has its real window", async () => {
		const found = await only({
			"/v1/models": listing("llamacpp", { id: "m", status: { value: "sleeping" } }),
			"/props?model=m&autoload=false": { default_generation_settings: { n_ctx: 4096 } },
		});
		expect(found.model.window).toBe(4096);
	});

	test.each([
		["llamacpp", 403],
		["me", 401],
	])("%s behind a gateway that answers %i to all but /v1", async (owner, status) => {
		const found = await only({ "*": fails(status, "No."), "/v1/models": listing(owner, "m") });
		expect(found.model.id).toBe("m");
	});

	test("a gateway that has only /api/v1", async () => {
		const found = await only({ "/api/v1/models": listing("me", "m") });
		expect(found.choice.server.url).toBe(`${found.url}/api`);
	});

	test.each(["/srv/embeddings/qwen3.gguf", "Embedded-C-Coder"])("%s is a chat model", async (id) => {
		expect((await only({ "/v1/models": listing("llamacpp", id) })).model.id).toBe(id);
	});

	test("any other server that lists models", async () => {
		const found = await only({ "/v1/models": listing("me", { id: "m", context_length: 20_000 }) });
		expect(found).toMatchObject({ kind: "openai-compatible", model: { id: "m", window: 20_000 } });
	});
});

test.each([
	[{}, 32_768],
	[{ loadedAt: 4096 }, 32_768],
	[{ loadedAt: 49_152, parameters: "num_ctx 40000" }, 49_152],
	[{ parameters: "top_p 0.95\nnum_ctx      65536" }, 65_536],
	[{ trained: 8192 }, 8192],
])("Ollama's window for %j is %i", async (model, window) => {
	expect((await only(ollamaRoutes({ "m:latest": model }))).model.window).toBe(window);
});

describe("the default model", () => {
	test("is the loaded one, on whichever server, and nothing is loaded to find it", async () => {
		const ollama = await serve(ollamaRoutes({ "qwen3:8b": {} }));
		const studio = await serve(lmstudioRoutes(["qwen/qwen3-8b", "odd"], { odd: 8192 }));
		expect((await look([ollama, studio])).choice.model.id).toBe("odd");
		expect([...ollama.visits, ...studio.visits].filter(({ path, body }) => body && path !== "/api/show")).toEqual([]);
	});

	test("is no cloud model, no embedding model, and none without tools while another has them", async () => {
		const models = {
			"qwen3:480b": { remote_host: "https://example.invalid" },
			"qwen3-vectors:4b": { capabilities: ["embedding"], loadedAt: 512 },
			"gemma3:4b": { capabilities: ["completion"] },
			"odd:7b": {},
		};
		const found = await look([await serve(ollamaRoutes(models))], { thorough: false });
		expect(found.choice.model.id).toBe("odd:7b");
	});

	test("is no peer of llama-swap's", async () => {
		const peer = { id: "qwen/qwen3-max", meta: { llamaswap: { peerID: "openrouter" } } };
		expect((await only({ "/v1/models": listing("llama-swap", peer, "odd") })).model.id).toBe("odd");
	});

	test("is on a slow server that the environment names, though a usual port answered first", async () => {
		const page = listing("lemonade", "far");
		const far = await serve({
			"/v1/models": { raw: (response) => setTimeout(() => response.end(JSON.stringify(page)), 600) },
			"/api/v1/health": { all_models_loaded: [{ model_name: "far" }] },
		});
		const idle = await serve(ollamaRoutes({ "qwen3:8b": {} }));
		const found = await look([idle], { thorough: false, env: { LEMONADE_BASE_URL: far.url } });
		expect(found.choice.model.id).toBe("far");
	});

	test("is found beside a port that never answers and one that is not a model server", async () => {
		const silent = await serveHttp(() => {});
		onTestFinished(silent.close);
		const found = await look([silent, await serve({}), await serve(vllmRoutes())], { thorough: false });
		expect(found.choice.model.id).toBe("team-model");
	});
});

test.each([
	["a web page", { "*": { raw: (response) => response.end("<html>Hi</html>") } }, "not as a model server"],
	["other JSON", { "/v1/models": { data: { a: 1 } } }, "not as a model server"],
	["a 404", {}, "HTTP 404"],
	[
		"a page that forbids everything",
		{ "*": { raw: (response) => response.writeHead(403, { "content-type": "text/html" }).end() } },
		"not as a model server",
	],
	[
		"a move to https",
		{ "*": { raw: (response) => response.writeHead(301, { location: "https://box/v1/models" }).end() } },
		"--server https://box",
	],
	["an empty list", { "/v1/models": listing("x") }, "no chat model"],
	["an empty Ollama", ollamaRoutes({}), "ollama pull"],
	["only embeddings", { "/v1/models": listing("llamacpp", "bge-m3.gguf") }, "embedding"],
	["only cloud models", ollamaRoutes({ "big:cloud": {} }), "--model"],
])("%s gets a sentence", async (_name, routes, words) => {
	const found = await only(routes);
	expect(found.choice).toBeUndefined();
	expect(whyNoModel(found)).toContain(words);
	expect(whyNoModel(found)).toContain(found.url);
});

describe("keys", () => {
	const env = { VLLM_API_KEY: "v", LEMONADE_API_KEY: "l", LLAMA_API_KEY: "c", LM_API_TOKEN: "s", OPENAI_API_KEY: "o" };
	const keysSeen = ({ visits }) => [...new Set(visits.flatMap(({ headers }) => headers.authorization ?? []))];

	test("each goes to its own server, and none to an open or an unknown one", async () => {
		const vllm = await serve(vllmRoutes(), { key: "v", denial: { error: "Unauthorized" } });
		const lemonade = await serve(lemonadeRoutes([{ id: "q" }]), { key: "l" });
		const [open, unknown] = [await serve(vllmRoutes()), await serve({}, { key: "?" })];
		const found = await look([vllm, open, unknown], { env: { ...env, LEMONADE_BASE_URL: `${lemonade.url}/api/v1/` } });
		expect([vllm, lemonade, open, unknown].map(keysSeen)).toEqual([["Bearer v"], ["Bearer l"], [], []]);
		expect(found.servers).toHaveLength(3);
		expect(whyNoModel(found)).toMatch(/wants an API key.*LPI_API_KEY/);
	});

	test("a redirect is not followed", async () => {
		const elsewhere = await serve(vllmRoutes());
		const moved = await serve({
			"*": { raw: (response) => response.writeHead(302, { location: `${elsewhere.url}/v1/models` }).end() },
		});
		await discover({ only: { url: moved.url, key: "secret" }, env: {} });
		expect(elsewhere.visits).toEqual([]);
	});
});

test("OLLAMA_HOST is followed as Ollama's own client would", async () => {
	const { url } = await serve(ollamaRoutes({ "m:1b": {} }));
	const found = await look([], { env: { OLLAMA_HOST: `0.0.0.0:${new URL(url).port}` } });
	expect(found.choice.server.url).toBe(url);
	expect(rootUrl("0.0.0.0", 11_434)).toBe("http://127.0.0.1:11434");
});

test.each([
	["box:8000", "http://box:8000"],
	[" HTTP://Box:8000/v1/ ", "http://box:8000"],
	["8080", "http://127.0.0.1:8080"],
	[":8080/v1", "http://127.0.0.1:8080"],
	["[::1]:1234/api/v1", "http://[::1]:1234"],
	["https://box/team/v1/chat/completions", "https://box/team"],
	["box:443", "https://box"],
	["box:11434/api/chat", "http://box:11434"],
	["ftp://box", undefined],
	["me:secret@box", undefined],
	["not an address", undefined],
])("the address %j is %s", (typed, url) => expect(rootUrl(typed)).toBe(url));

test.each([
	["100.101.1.2", true],
	["box.tail12.ts.net", true],
	["[fd00::1]", true],
	["100.200.1.2", false],
	["10.example.org", false],
])("%s is nearby: %s", (host, nearby) => expect(isNearby(`http://${host}:11434`)).toBe(nearby));
