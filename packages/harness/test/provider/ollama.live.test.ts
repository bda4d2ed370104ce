import { join } from "node:path";
import { launch, runs, scenario, scratch } from "@lpi/testkit";
import { blankModel, type LiveServer, startOllama } from "@lpi/testkit/live/index";
import { afterAll, beforeAll, expect, test } from "vitest";
import { askJson, liveTurn, longText } from "./live.ts";

let ollama: LiveServer;
beforeAll(async () => {
	ollama = await startOllama(await blankModel(), { modelfile: "PARAMETER num_thread 1" });
});
afterAll(() => ollama.stop());

const windows = async () => (await askJson(`${ollama.url}/api/ps`)).models.map((model) => model.context_length);
const rendered = async (request) =>
	(await askJson(`${ollama.url}/api/chat`, { ...request, stream: false, _debug_render_only: true }))._debug_info
		.rendered_template;

test("discovery loads nothing", async () => {
	const { stdout } = await launch(["--server", ollama.url, "--list-models"]);
	expect(stdout).toMatch(/ollama\s+qwen3-blank:latest/);
	expect(await windows()).toEqual([]);
});

test("a prompt beyond Ollama's default 4,096 tokens arrives whole", async () => {
	const run = await liveTurn(ollama.url, [`FIRST ${longText(5000)} LAST`]);
	expect(run.reply.usage.input).toBeGreaterThan(5000);
	expect(await windows()).toEqual([32_768]);
	expect(await rendered(run.chats[0].request)).toMatch(/FIRST.*LAST/s);
});

test("--thinking reaches the template in both directions", async () => {
	const off = await liveTurn(ollama.url, ["--thinking", "off", "hi"]);
	const on = await liveTurn(ollama.url, ["--thinking", "minimal", "hi"]);
	expect([off.chats[0].status, on.chats[0].status]).toEqual([200, 200]);
	expect(await rendered(off.chats[0].request)).toMatch(/<\/think>\s*$/);
	expect(await rendered(on.chats[0].request)).not.toContain("</think>");
});

test("a history with a call and its result reaches the template", async () => {
	const session = join(scratch(), "session.jsonl");
	const earlier = await scenario([runs("echo $((6 * 7))")], { args: ["--session", session] });
	const { chats } = await liveTurn(ollama.url, ["--session", session, "And now?"]);
	expect(earlier.exitCode).toBe(0);
	expect(await rendered(chats[0].request)).toMatch(/<tool_call>.*6 \* 7.*<tool_response>\s*42.*And now/s);
});

test("--context sets the window, and a prompt beyond it is refused, never cut", async () => {
	await liveTurn(ollama.url, ["--context", "3k", "hi"]);
	expect(await windows()).toEqual([3072]);
	// The tokenizer makes three tokens of this character, which an estimate does not expect.
	const run = await liveTurn(ollama.url, ["--context", "3k", "𓀀".repeat(1100)]);
	expect(run.exitCode).not.toBe(0);
	for (const { request, status } of run.chats) {
		expect(request).toMatchObject({ truncate: false, shift: false });
		expect(status).toBe(400);
	}
	expect(run.stderr).toContain("--context");
});
