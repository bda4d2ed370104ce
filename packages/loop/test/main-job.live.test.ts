import { existsSync } from "node:fs";
import { join } from "node:path";
import { launch, scratch } from "@lpi/testkit";
import { type LiveServer, realModel, startLlamaServer } from "@lpi/testkit/live/index";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: LiveServer;
beforeAll(async () => {
	server = await startLlamaServer(await realModel(), { args: ["--temp", "0"] });
});
afterAll(() => server?.stop());

test("with a real server and model, a gated task ends in verified work or an honest failure", async () => {
	// The output limit bounds the test's time, and without bash the model cannot reach beyond its scratch folder by a command.
	const home = scratch({ ".pi/agent/lpi.json": { models: { gguf: { maxTokens: 100 } } } });
	const flags = [
		"--mode",
		"json",
		"--thinking",
		"off",
		"--tools",
		"read,edit,write",
		"--max-turns",
		"3",
		"--gate",
		"test -s hello.txt",
	];
	const run = await launch([...flags, "-p", "Create a file hello.txt that contains the text: hello"], {
		home,
		env: { LPI_SERVER: server.url },
		limitMs: 550_000,
	});
	const events = run.stdout
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
	const replies = events
		.filter(({ type, message }) => type === "message_end" && message.role === "assistant")
		.map(({ message }) => message);
	const answered = replies.filter(({ stopReason }) => stopReason !== "aborted");
	const ending = events.findLast(({ entry }) => entry?.customType === "lpi.ending").entry.data;

	expect(answered.map(({ stopReason }) => stopReason)).not.toContain("error");
	expect(answered[0].usage.output).toBeGreaterThan(0);
	expect(run.exitCode).toBe(ending.exitCode);
	expect(existsSync(join(run.cwd, "hello.txt")) ? [0, 3, 4] : [3, 4]).toContain(run.exitCode);
	// Each later turn of the conversation extends the first, so the server has that one in its cache.
	const later = answered.slice(1).filter(({ aside }) => !aside);
	for (const { usage } of later) expect(usage.cacheRead).toBeGreaterThan(answered[0].usage.input * 0.9);
	for (const { usage } of answered) expect(usage.output).toBeLessThanOrEqual(100);
});
