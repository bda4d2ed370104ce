import { deltaFrame, LPI, launch, MODEL, scenario, scratch, serveHttp, type TestServer } from "@lpi/testkit";
import { isolated } from "@lpi/testkit/isolated";
import { lmstudioRoutes, ollamaRoutes, serveRoutes, vllmRoutes } from "@lpi/testkit/makes";
import { has } from "@lpi/testkit/programs";
import { beforeEach, describe, expect, test } from "vitest";
import { against } from "./run.ts";

// "groq" with a key in the environment is a hosted service that pi would fall back on. Here it leads to a stand-in.
let hosted: Awaited<ReturnType<typeof serveRoutes>>;
let down: TestServer;
const env = { GROQ_API_KEY: "hosted-key" };
const HOSTED_MODEL = "llama-3.3-70b-versatile";
const hostedFiles = (settings = {}) => ({
	"models.json": {
		providers: {
			groq: {
				baseUrl: `${hosted.url}/v1`,
				models: [{ id: HOSTED_MODEL, api: "openai-completions", baseUrl: `${hosted.url}/v1` }],
			},
		},
	},
	"settings.json": settings,
});
const inHome = (files) =>
	Object.fromEntries(Object.entries(files).map(([name, content]) => [`.pi/agent/${name}`, content]));
const withNoServer = (args, settings = {}, home = scratch(inHome(hostedFiles(settings))), cwd = scratch()) =>
	launch([...args, "-p", "Hi."], { env: { ...env, LPI_SERVER: down.url }, home, cwd });

beforeEach(async () => {
	hosted = await serveRoutes({});
	down = await serveHttp(() => {});
	down.close();
	return hosted.close;
});

describe("a hosted key is never a fallback", () => {
	const gone = { defaultProvider: "ollama", defaultModel: "gone:1b" };

	test.each([[{}], [gone]])("with a local server and the settings %j", async (settings) => {
		const run = await scenario([], { env, args: ["--thinking", "off"], homeFiles: inHome(hostedFiles(settings)) });
		expect(run.requests).toMatchObject([{ model: MODEL, chat_template_kwargs: { enable_thinking: false } }]);
		expect(hosted.visits).toEqual([]);
		expect(run.exchanges[0].headers.authorization).toBeUndefined();
		expect(run.stderr.includes("gone:1b is not available")).toBe(settings === gone);
	});

	test.each([
		[[], {}],
		[["--mode", "json"], gone],
		[["--continue"], {}],
		[["--model", "qwen"], {}],
		[[], { defaultProvider: "anthropic", defaultModel: "one-without-a-key" }],
	])("with the server down, %j and %j", async (args, settings) => {
		const run = await withNoServer(args, settings);
		expect([run.exitCode, hosted.visits]).toEqual([1, []]);
		expect(run.stderr).toContain(down.url);
	});

	test("nor is it what a local family's name means", async () => {
		const run = await against(vllmRoutes(), ["--model", "gpt-oss"], { env, home: () => hostedFiles() });
		expect([run.exitCode, run.chats, hosted.visits]).toEqual([2, [], []]);
	});
});

describe("the user's choice wins", () => {
	const saved = { defaultProvider: "groq", defaultModel: HOSTED_MODEL };

	test("a hosted model that is named, and then resumed, needs no local server", async () => {
		const first = await withNoServer(["--model", `groq/${HOSTED_MODEL}`]);
		const second = await withNoServer(["--continue"], {}, first.home, first.cwd);
		expect([first.stdout, second.stdout]).toEqual(["Hello.\n", "Hello.\n"]);
	});

	test("a saved default stands against discovery, but not against --server", async () => {
		const options = { env, homeFiles: inHome(hostedFiles(saved)) };
		expect((await scenario([], options)).requests).toEqual([]);
		const local = await serveRoutes(vllmRoutes());
		await withNoServer(["--server", local.url], saved).finally(local.close);
		expect([hosted.bodiesAt("chat").length, local.bodiesAt("chat").length]).toEqual([1, 1]);
	});

	test("a saved default from models.json works while the named server is down", async () => {
		const mine = { baseUrl: `${hosted.url}/v1`, api: "openai-completions", apiKey: "k", models: [{ id: "qwen3" }] };
		const files = {
			"models.json": { providers: { mine } },
			"settings.json": { defaultProvider: "mine", defaultModel: "qwen3" },
		};
		expect((await withNoServer([], {}, scratch(inHome(files)))).stdout).toBe("Hello.\n");
	});

	test("a part of a name finds the loaded model first, and a local id is not taken for a hosted one", async () => {
		const routes = lmstudioRoutes(["qwen-z", "qwen-m", "qwen-a", "openai/gpt-oss-20b"], { "qwen-m": 8192 });
		const options = { env, home: () => hostedFiles() };
		expect((await against(routes, ["--model", "qwen"], options)).chats[0].model).toBe("qwen-m");
		expect((await against(routes, ["--model", "openai/gpt-oss-20b"])).chats[0].model).toBe("openai/gpt-oss-20b");
	});

	test("the start of a local model's name means that model, though a hosted one has it too", async () => {
		const routes = ollamaRoutes({ "llama3.2:3b": {} });
		const run = await against(routes, ["--model", "llama"], { env, home: () => hostedFiles() });
		expect([run.chats.length, hosted.visits]).toEqual([1, []]);
	});

	test("a server's cloud model is used only by its whole name", async () => {
		const routes = ollamaRoutes({ "odd:8b": {}, "qwen3:480b-cloud": {} });
		const partly = await against(routes, ["--model", "qwen"]);
		expect([partly.exitCode, partly.chats]).toEqual([2, []]);
		expect((await against(routes, ["--model", "ollama/qwen3:480b-cloud"])).chats).toHaveLength(1);
	});

	test("a model that the server lacks is a usage error", async () => {
		const run = await against(vllmRoutes(), ["--model", "vllm/other"]);
		expect([run.exitCode, run.chats]).toEqual([2, []]);
		expect(run.stderr).toContain("team-model");
	});

	test("what models.json says of a model holds, and the server supplies the rest", async () => {
		const models = [{ id: "ornith", contextWindow: 49_152, samplingParams: { top_p: 0.5 } }];
		const home = (url) => ({
			"models.json": {
				providers: {
					mine: {
						baseUrl: `${url}/v1`,
						api: "openai-completions",
						apiKey: "$MY_KEY",
						compat: { supportsReasoningEffort: false },
						models,
					},
				},
			},
		});
		const run = await against(ollamaRoutes({ "qwen3:8b": {}, "ornith:latest": {} }), [], {
			home,
			key: "sesame",
			env: { MY_KEY: "sesame" },
		});
		expect(run.chats).toMatchObject([{ model: "ornith", think: true, options: { num_ctx: 49_152, top_p: 0.5 } }]);
	});

	test("a key that pi holds for another server of the same make stays there", async () => {
		const run = await against(vllmRoutes(), [], {
			home: () => ({ "auth.json": { vllm: { type: "api_key", key: "elsewhere" } } }),
		});
		expect(run.exitCode).toBe(0);
		expect(JSON.stringify(run.visits)).not.toContain("elsewhere");
	});
});

test("a project names the server only once it is trusted", async () => {
	const [mine, theirs] = [await serveRoutes(vllmRoutes()), await serveRoutes(vllmRoutes())];
	const options = {
		home: scratch({ ".pi/agent/lpi.json": { server: mine.url } }),
		cwd: scratch({ ".pi/lpi.json": { server: theirs.url } }),
	};
	await launch(["-p", "Hi."], options);
	expect(theirs.visits).toEqual([]);
	await launch(["--approve", "-p", "Hi."], options);
	expect([mine.bodiesAt("chat").length, theirs.bodiesAt("chat").length]).toEqual([1, 1]);
});

test.runIf(has("unshare") && has("ip"))("with nothing set up, a server on a usual port is found", async () => {
	const serve = `
		const page = JSON.stringify({ data: [{ id: "found", owned_by: "llamacpp" }] });
		const reply = ${JSON.stringify(deltaFrame({ content: "Found." }, "stop"))};
		require("net").createServer(() => {}).listen(1234, "127.0.0.1");
		require("http")
			.createServer(({ method }, response) => response.end(method === "GET" ? page : reply))
			.listen(9931, "127.0.0.1", () => require("child_process").spawn(${JSON.stringify(LPI)}, ["-p", "Hi."], { stdio: ["ignore", 1, 2] }).on("exit", process.exit));`;
	const run = await isolated("node serve.cjs", { cwd: scratch({ "serve.cjs": serve }), env });
	expect([run.exitCode, run.stdout]).toEqual([0, "Found.\n"]);
});
