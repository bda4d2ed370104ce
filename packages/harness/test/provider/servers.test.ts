import { fails, LPI, launch, runs, streams } from "@lpi/testkit";
import {
	answers,
	lemonadeRoutes,
	listing,
	lmstudioRoutes,
	ndjson,
	ollamaRoutes,
	serveRoutes,
	vllmRoutes,
} from "@lpi/testkit/makes";
import { describe, expect, test } from "vitest";
import { against, inTurn } from "./run.ts";

describe("Ollama", () => {
	test("gets thoughts, calls, results and images in its own format, and nothing on /v1", async () => {
		const call = { function: { name: "read", arguments: { path: "dot.png" } } };
		const routes = {
			...ollamaRoutes({
				"qwen3.5:9b": { capabilities: ["completion", "tools", "thinking", "vision"], parameters: "top_k 5" },
			}),
			"/api/chat": inTurn(
				ndjson({ message: { thinking: "Look." } }, { message: { tool_calls: [call] } }, { done: true }),
				ndjson({ message: { content: "Rouge, é." }, done: true }),
			),
		};
		const png = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
		const run = await against(routes, [], { files: { "dot.png": Buffer.from(png, "base64") } });
		expect(run.stdout).toBe("Rouge, é.\n");
		expect(run.chats[1]).toMatchObject({
			think: true,
			truncate: false,
			shift: false,
			options: { num_ctx: 32_768, temperature: 0.6 },
		});
		expect(run.chats[1].options.top_k).toBeUndefined();
		expect(run.chats[1].messages.slice(2)).toMatchObject([
			{ role: "assistant", thinking: "Look.", tool_calls: [call] },
			{ role: "tool", tool_name: "read" },
			{ role: "user", images: [expect.stringMatching(/^(iVBOR|\/9j)/)] },
		]);
	});

	test.each([
		["gpt-oss:20b", ["completion", "thinking"], "off", "low"],
		["gpt-oss:20b", ["completion", "thinking"], "max", "high"],
		["qwen3:8b", ["completion", "thinking"], "off", false],
		["qwen3:plain", ["completion"], "high", undefined],
	])("%s with %j at %s gets think: %s", async (id, capabilities, level, think) => {
		const run = await against(ollamaRoutes({ first: { loadedAt: 4096 }, [id]: { capabilities } }), [
			"--model",
			id,
			"--thinking",
			level,
		]);
		expect([run.chats[0].model, run.chats[0].think]).toEqual([id, think]);
	});

	test("gets the parent's model and window from an lpi that the model starts", async () => {
		const [{ name, args }] = runs(`${LPI} -p Child.`).calls;
		const routes = {
			...ollamaRoutes({ "qwen3:8b": {}, "odd:7b": {} }),
			"/api/chat": inTurn(
				ndjson({ message: { tool_calls: [{ function: { name, arguments: args } }] }, done: true }),
				ndjson({ message: { content: "Fine." }, done: true }),
			),
		};
		const { chats } = await against(routes, ["--model", "odd:7b", "--context", "64k"]);
		expect(chats).toMatchObject(Array(3).fill({ model: "odd:7b", options: { num_ctx: 65_536 } }));
	});

	test("refuses a window beyond the model's training", async () => {
		const run = await against(ollamaRoutes({ small: { trained: 8192 } }), ["--context", "64k"]);
		expect([run.exitCode, run.chats]).toEqual([2, []]);
		expect(run.stderr).toContain("8,192");
	});
});

describe("LM Studio", () => {
	test("loads an idle model at a useful window, and is told of thinking by its own field", async () => {
		const run = await against(lmstudioRoutes(["qwen/qwen3-8b"]), ["--thinking", "off"]);
		expect(run.bodiesAt("/load")).toEqual([{ model: "qwen/qwen3-8b", context_length: 32_768 }]);
		expect(run.chats[0].reasoning_effort).toBe("none");
	});

	test("resizes by unloading first, so that there is never a second copy", async () => {
		const run = await against(lmstudioRoutes(["q"], { q: 4096 }), ["--context", "12k"]);
		expect(run.bodiesAt("load")).toEqual([{ instance_id: "q" }, { model: "q", context_length: 12_288 }]);
		expect(run.chats[0].max_tokens).toBe(6144);
	});

	test("gets its model back when the new window does not fit", async () => {
		const load = inTurn(fails(500, "Insufficient system resources"), {});
		const routes = { ...lmstudioRoutes(["q"], { q: 4096 }), "/api/v1/models/load": load };
		const run = await against(routes, ["--context", "128k"]);
		expect(run.bodiesAt("/load").map((body) => body.context_length)).toEqual([131_072, 4096]);
		expect([run.exitCode, run.chats]).toEqual([1, []]);
	});

	test("before 0.4, shows the window once a request has loaded the model", async () => {
		const routes = {
			"/v1/models": listing("organization_owner", "q"),
			"/api/v0/models": inTurn(
				{ data: [{ id: "q" }] },
				{ data: [{ id: "q", state: "loaded", loaded_context_length: 8192 }] },
			),
		};
		const { chats } = await against(routes, [], { prompts: ["A.", "B."] });
		expect(chats.map((chat) => chat.max_tokens)).toEqual([8192, 4096]);
	});

	test("is quoted when it sends an error with status 200", async () => {
		const routes = { ...lmstudioRoutes(["q"], { q: 8192 }), "/v1/chat/completions": { error: "Model unloaded." } };
		const run = await against(routes);
		expect([run.exitCode, run.chats.length]).toEqual([1, 1]);
		expect(run.stderr).toContain("Model unloaded");
	});

	test("means an overflow by an empty stream after a long prompt", async () => {
		const routes = { ...lmstudioRoutes(["q"], { q: 8192 }), "/v1/chat/completions": streams("data: [DONE]\n\n") };
		const run = await against(routes, [], { prompts: ["word ".repeat(3600)] });
		expect(run.chats).toHaveLength(1);
		expect(run.stderr).toContain("--context");
	});
});

describe("Lemonade", () => {
	const [MTP, FLM] = ["Qwen3.6-35B-A3B-MTP-GGUF", "qwen3.5-9b-FLM"];
	const holding = (id, window) => lemonadeRoutes([{ id }], { [id]: window });

	test.each([
		[MTP, 262_144, {}, 15_728],
		[FLM, 131_072, {}, 16_384],
		[MTP, 16_384, {}, 8192],
		[MTP, 262_144, { LPB_MAX_TOKENS_CONTEXT_RATIO: "0.1" }, 26_214],
	])("%s at %i with %j may write %i tokens", async (id, window, env, limit) => {
		const { chats } = await against(holding(id, window), [], { env });
		expect(chats[0].max_tokens).toBe(limit);
		expect(chats[0].chat_template_kwargs?.enable_thinking).toBe(id === MTP || undefined);
	});

	test("a model that is not known to think has the larger share", async () => {
		expect((await against(holding("Llama-3.2-3B-GGUF", 131_072))).chats[0].max_tokens).toBe(16_384);
	});

	test("a ratio that is no ratio is a usage error", async () => {
		const run = await against(holding(MTP, 8192), [], { env: { LPB_MAX_TOKENS_CONTEXT_RATIO: "6" } });
		expect([run.exitCode, run.chats]).toEqual([2, []]);
	});

	test("an idle model's window is read after loading it", async () => {
		const run = await against(lemonadeRoutes([{ id: MTP }]), [], { prompts: ["Hi.", "/server health"] });
		expect(run.bodiesAt("/load")).toEqual([{ model_name: MTP }]);
		expect(run.stderr).toContain("window 16,384");
	});

	test("/lemonade change-ctx reloads it, and VISION_MODEL gives it eyes", async () => {
		const prompts = ["/lemonade change-ctx 200k", "/lemonade refresh", "/lemonade models", "Hi."];
		const run = await against(holding(MTP, 8192), [], { prompts, env: { VISION_MODEL: MTP } });
		expect(run.bodiesAt("/load")).toEqual([{ model_name: MTP, ctx_size: 204_800 }]);
		expect(run.stderr).toMatch(/MTP\]: window 204,800 .*vision/);
		expect(run.chats[0].max_tokens).toBe(12_288);
	});
});

test("vLLM takes gpt-oss's effort at the top level, and --context says how to resize it", async () => {
	const routes = vllmRoutes("prod", "openai/gpt-oss-120b");
	expect((await against(routes, ["--thinking", "high"])).chats[0].reasoning_effort).toBe("high");
	expect((await against(routes, ["--context", "64k"])).stderr).toContain("--max-model-len 65536");
});

test("a server that lists its models to anyone gets its key when the chat asks for one", async () => {
	const routes = { ...vllmRoutes(), "/v1/chat/completions": inTurn(fails(401, "No."), answers("Yes.")) };
	const run = await against(routes, [], { env: { VLLM_API_KEY: "v", LLAMA_API_KEY: "c" } });
	expect(run.visits.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined, "Bearer v"]);
	expect(run.exitCode).toBe(0);
});

test("vLLM with Mistral's tokenizer gets no template arguments after refusing them", async () => {
	const refusal = fails(400, "chat_template is not supported for Mistral tokenizers.");
	const run = await against({
		...vllmRoutes("m", "Magistral"),
		"/v1/chat/completions": inTurn(refusal, answers("Yes.")),
	});
	expect(run.chats.map((chat) => "chat_template_kwargs" in chat)).toEqual([true, false]);
});

test("mlx_lm.server is sent a limit and a temperature, since its own are 512 and 0", async () => {
	const { chats } = await against({ "/v1/models": listing(undefined, "mlx-community/odd"), "/health": {} });
	expect(chats[0]).toMatchObject({ model: "default_model", max_tokens: 8192, temperature: 0.7 });
});

test("doctor gives each window with its source, and a broken template with its fix", async () => {
	const server = await serveRoutes(
		ollamaRoutes({ "ornith:9b": { capabilities: ["completion"], parameters: "num_ctx 65536" } }),
	);
	const { stdout } = await launch(["doctor", "--json"], { env: { LPI_SERVER: server.url } }).finally(server.close);
	expect(JSON.stringify(JSON.parse(stdout))).toMatch(
		/"window":65536,"windowSource":"the Modelfile's num_ctx".*cannot call tools.*fixed-GGUF/,
	);
});

test("/server names a window in the settings that is larger than the server's", async () => {
	const home = () => ({ "lpi.json": { models: { team: { window: 131_072 } } } });
	const run = await against(vllmRoutes(), [], { home, prompts: ["/server health"] });
	expect(run.stderr).toMatch(/lpi.json gives .* 131,072 tokens, but the server has it at 32,768/);
});
