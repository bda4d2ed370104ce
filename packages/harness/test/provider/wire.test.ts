import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
	deltaFrame,
	fails,
	frame,
	LPI,
	launch,
	MODEL,
	reads,
	runs,
	says,
	scenario,
	serveHttp,
	streams,
	thinkingIsOn,
} from "@lpi/testkit";
import { answers, listing, serveRoutes, vllmRoutes } from "@lpi/testkit/makes";
import { describe, expect, test } from "vitest";
import { against, inTurn } from "./run.ts";

const CHAT = "/v1/chat/completions";
const cutOff = { reasoning: "Let me think that over once more.", finish: "length" };

describe("thinking", () => {
	test.each(["minimal", "high", "max"])("%s is on, with a budget that leaves room to answer", async (level) => {
		const { requests } = await scenario([], { window: 8192, args: ["--thinking", level] });
		expect(thinkingIsOn(requests[0])).toBe(true);
		expect(requests[0].thinking_budget_tokens).toBeLessThanOrEqual(requests[0].max_tokens - 1024);
	});

	test("that uses up the reply is tried with less and then off, for that turn only", async () => {
		const run = await scenario([cutOff, cutOff, runs("true"), says("42")], { args: ["--thinking", "high"] });
		expect(run.requests.map(thinkingIsOn)).toEqual([true, true, false, true]);
		expect(run.requests[1].thinking_budget_tokens).toBeLessThan(run.requests[0].thinking_budget_tokens);
		expect(JSON.stringify(run.requests.at(-1))).not.toContain("once more");
		expect([run.exitCode, run.stdout]).toEqual([0, "42\n"]);
	});

	test("that the server leaves in the text is treated alike", async () => {
		const inText = { content: "<think>Let me think that over.", finish: "length" };
		const run = await scenario([inText, inText, says("42")]);
		expect(run.requests.map(thinkingIsOn)).toEqual([true, true, false]);
		expect([run.exitCode, run.stdout]).toEqual([0, "42\n"]);
	});

	test("stays in the history, unless the user says otherwise", async () => {
		const script = [{ reasoning: "Musing.", content: "One." }];
		const kept = await scenario(script, { prompt: ["A.", "B."] });
		expect(JSON.stringify(kept.requests[1])).toMatch(/Musing.*"preserve_thinking":true/);
		const dropped = await scenario(script, {
			prompt: ["A.", "B."],
			settings: { models: { qwen: { keepReasoning: false } } },
		});
		expect(JSON.stringify(dropped.requests[1])).not.toContain("Musing");
	});
});

test("lpi.json's sampling outranks the maker's, and a model's own outranks that", async () => {
	const settings = { sampling: { seed: 7, temperature: 0.1 }, models: { "qwen3.6": { sampling: { temperature: 0 } } } };
	const { requests } = await scenario([], { settings });
	expect(requests[0]).toMatchObject({ seed: 7, temperature: 0, top_k: 20 });
});

describe("waiting", () => {
	test("for a server that is loading at start-up", async () => {
		const loading = fails(503, "Loading model");
		const run = await against({ "/v1/models": inTurn(loading, loading, listing("llamacpp", "m")) });
		expect([run.exitCode, run.stdout]).toEqual([0, "Hello.\n"]);
		expect(run.stderr).toMatch(/Waiting for .* to load/);
	});

	test("through a silence longer than every timeout, while the server lives", async () => {
		const run = await scenario(() => sleep(4000, says("Late.")), {
			settings: { serverPatience: 3 },
			homeFiles: { ".pi/agent/settings.json": { httpIdleTimeoutMs: 200 } },
		});
		expect([run.exitCode, run.requests.length]).toEqual([0, 1]);
		expect(run.stderr).toContain("Waiting for llama-server to read the prompt");
	});

	test("but not for one that has frozen", async () => {
		const frozen = { raw() {} };
		const routes = { "/v1/models": inTurn(listing("llamacpp", "m"), frozen), [CHAT]: frozen };
		const run = await against(routes, [], { home: () => ({ "lpi.json": { serverPatience: 0.3 } }) });
		expect(run.exitCode).toBe(1);
		expect(run.stderr).toContain("stopped answering");
	});

	test("for another client to leave a shared window, with no compaction", async () => {
		const error = { code: 500, message: "Context size has been exceeded.", type: "server_error" };
		const midway = streams(deltaFrame({ content: "Th" }), frame({ error }));
		const run = await scenario([runs("true"), fails(500, error.message), midway, says("There.")]);
		expect([run.exitCode, run.stdout]).toEqual([0, "There.\n"]);
		expect(run.requests.slice(1)).toEqual(Array(3).fill(run.requests[1]));
	});
});

describe("a refusal", () => {
	test("for the request's content is final, whatever its words, and is a sentence", async () => {
		const run = await scenario(
			fails(500, "Jinja Exception at line 500: timeout in template", { type: "server_error" }),
		);
		expect([run.exitCode, run.requests.length]).toEqual([1, 1]);
		expect(run.stderr).toMatch(/^llama-server refused the request: Jinja Exception .* lpi doctor$/m);
	});

	test("of the turn order adapts the history, from then on", async () => {
		const script = [runs("true"), says(""), runs("true"), says("Done.")];
		const run = await scenario(
			({ messages }) => {
				const turns = messages.filter(
					({ role, tool_calls }) => role === "user" || (role === "assistant" && !tool_calls),
				);
				const broken = turns.some(({ role }, index) => (role === "user") !== (index % 2 === 0));
				return broken ? fails(500, "Jinja Exception: conversation roles must alternate") : script.shift();
			},
			{
				files: {
					"send.ts": `export default (pi) => pi.on("context", ({ messages }) => ({ messages: messages.flatMap((m) => m.role === "toolResult" ? [m, { role: "user", content: "Go on.", timestamp: 0 }] : m) }))`,
				},
				args: ["-e", "send.ts"],
			},
		);
		expect([run.exitCode, run.requests.length]).toEqual([0, 5]);
	});

	test("of the output limit lowers it, from then on", async () => {
		const run = await scenario([fails(400, "max_tokens must be at most 2048"), runs("true")]);
		expect(run.requests.map((request) => request.max_tokens)).toEqual([8192, 2048, 2048]);
		expect(run.requests[2].thinking_budget_tokens).toBeLessThan(2048);
	});

	test("by vLLM of its budget field, and then of prompt plus limit, drops each", async () => {
		const budget = fails(400, "thinking_token_budget is set but reasoning_config is not configured.");
		const limit = fails(
			400,
			"This model's maximum context length is 32768 tokens. However, you requested 8192 output tokens and your prompt contains at least 24577 input tokens",
		);
		const run = await against({ ...vllmRoutes(), [CHAT]: inTurn(budget, limit, answers("Yes.")) });
		expect(run.chats.map((chat) => ["thinking_token_budget" in chat, "max_tokens" in chat])).toEqual([
			[true, true],
			[false, true],
			[false, false],
		]);
		expect(run.exitCode).toBe(0);
	});

	test("by a vLLM without a tool parser names the flags", async () => {
		const run = await against({
			...vllmRoutes(),
			[CHAT]: fails(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
		});
		expect([run.exitCode, run.chats.length]).toEqual([1, 1]);
		expect(run.stderr).toMatch(/--tool-call-parser.*Restart/);
	});
});

describe("an image", () => {
	const files = { "dot.gif": Buffer.from("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "base64") };
	const sent = ({ requests }) => JSON.stringify(requests.at(-1));

	test("goes as PNG or JPEG", async () => {
		expect(sent(await scenario([reads("dot.gif")], { files, vision: true }))).toMatch(/data:image\/(png|jpeg)/);
	});

	test("becomes a note when the server turns out to take none", async () => {
		const run = await scenario([reads("dot.gif"), fails(500, "image input is not supported")], { files, vision: true });
		expect(run.exitCode).toBe(0);
		expect(sent(run)).not.toContain("data:image");
		expect(run.told).toContain("image omitted");
	});
});

test("a window that the server has shown to be smaller holds for the rest of the run", async () => {
	const refusal = fails(400, "request (9000 tokens) exceeds the available context size (8192 tokens)", { n_ctx: 8192 });
	const run = await scenario([runs("seq 2000"), refusal, says("Done.")], { window: 262_144 });
	expect([run.requests[0].max_tokens, run.requests.at(-1).max_tokens]).toEqual([15_728, 4096]);
});

test("a proxy in the environment gets nothing", async () => {
	const proxy = await serveRoutes({});
	const run = await scenario([], { env: { HTTP_PROXY: proxy.url, http_proxy: proxy.url } }).finally(proxy.close);
	expect([run.exitCode, proxy.visits]).toEqual([0, []]);
});

test("a named server that never answers is named", async () => {
	const silent = await serveHttp(() => {});
	const run = await launch(["--server", silent.url, "-p", "Hi."]).finally(silent.close);
	expect(run.exitCode).toBe(1);
	expect(run.stderr).toContain(`No model server answers at ${silent.url}`);
});

test("the last line on stderr sums up the run", async () => {
	const { stderr } = await scenario([runs("true")]);
	expect(stderr).toMatch(
		new RegExp(`${MODEL}: 2 requests, [\\d,]+ prompt tokens \\(\\d+% cached\\), \\d+ generated.* s\n$`),
	);
});

test("an lpi that the model starts finds the models without asking the server", async () => {
	const call = {
		index: 0,
		id: "a",
		function: { name: "bash", arguments: JSON.stringify({ command: `${LPI} -p Child.` }) },
	};
	const run = await against(
		{ ...vllmRoutes(), [CHAT]: inTurn(streams(deltaFrame({ tool_calls: [call] }, "tool_calls")), answers("Fine.")) },
		[],
		{
			key: "sesame",
			env: { LPI_API_KEY: "sesame" },
			home: () => ({ "lpi.json": { serverPatience: 6000 } }),
		},
	);
	expect(run.visits.map(({ path }) => path)).toEqual(["/v1/models", CHAT, CHAT, CHAT]);
	expect(readFileSync(join(run.home, ".pi/agent/lpi/models.json"), "utf8")).not.toContain("sesame");
});
