import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { launch, scratch } from "@lpi/testkit";
import { blankModel, type LiveServer, startLlamaServer } from "@lpi/testkit/live/index";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { askJson, liveTurn, longText } from "./live.ts";

describe("one model", () => {
	let server: LiveServer;
	beforeAll(async () => {
		server = await startLlamaServer(await blankModel(), {
			window: 4096,
			args: ["-np", "1", "-t", "1", "--temp", "0.3"],
		});
	});
	afterAll(() => server.stop());

	const rendered = async ({ chats }) => (await askJson(`${server.url}/apply-template`, chats[0].request)).prompt;

	test("the window is the server's", async () => {
		const { stdout } = await launch(["--server", server.url, "--list-models"]);
		expect(stdout).toMatch(/llama-server\s+qwen3-blank\.gguf.*\s4\.1K/);
	});

	test("--thinking reaches the template in both directions", async () => {
		const [off, on] = [await liveTurn(server.url, ["--thinking", "off", "hi"]), await liveTurn(server.url, ["hi"])];
		expect(await rendered(off)).toMatch(/<think>\s*<\/think>\s*$/);
		expect(await rendered(on)).not.toContain("</think>");
	});

	test("the server's own temperature stays, and the maker's top_k is added", async () => {
		const { request } = (await liveTurn(server.url, ["hi"])).chats[0];
		expect([request.temperature, request.top_k]).toEqual([undefined, 20]);
	});

	test("a second run finds its prompt in the cache, and the summary says so", async () => {
		await liveTurn(server.url, ["hi"]);
		const { reply, stderr } = await liveTurn(server.url, ["hi"]);
		expect(reply.usage.cacheRead).toBeGreaterThan(100);
		expect(stderr).toMatch(/prompt tokens \(\d+% cached\)/);
	});

	test("a prompt that cannot fit is a failure that says how to get room", async () => {
		const run = await liveTurn(server.url, [longText(5000)]);
		expect(run.exitCode).not.toBe(0);
		expect(run.stderr).toMatch(/window/);
		expect(run.stderr).not.toContain('{"');
	});

	test("--context beyond the window says how to restart the server", async () => {
		const run = await liveTurn(server.url, ["--context", "16k", "hi"]);
		expect([run.exitCode, run.chats.length]).toEqual([2, 0]);
		expect(run.stderr).toContain("-c 16384");
	});
});

test("two clients that overfill a shared window both get their turn", async () => {
	const server = await startLlamaServer(await blankModel(), { window: 4096, args: ["-t", "1"] });
	const runs = await Promise.all(
		["cat ", "dog "].map((word) => liveTurn(server.url, [word.repeat(1500)], { model: { maxTokens: 100 } })),
	).finally(server.stop);
	expect(runs.map(({ reply }) => reply.usage.output)).toEqual([100, 100]);
});

describe("a router with a key", () => {
	let server: LiveServer;
	const env = { LLAMA_API_KEY: "sesame" };
	const loaded = async () =>
		(await askJson(`${server.url}/models`)).data.flatMap(({ id, status }) => (status.value === "unloaded" ? [] : id));
	beforeAll(async () => {
		const [{ path }, folder] = [await blankModel(), scratch()];
		for (const name of ["alpha", "beta"]) symlinkSync(path, join(folder, `${name}.gguf`));
		server = await startLlamaServer(undefined, { args: ["--models-dir", folder, "-t", "1", "--api-key", "sesame"] });
	});
	afterAll(() => server.stop());

	test("without the key, the variable for it is named", async () => {
		const run = await liveTurn(server.url, ["hi"]);
		expect(run.exitCode).toBe(1);
		expect(run.stderr).toContain("LLAMA_API_KEY");
	});

	test("listing loads nothing, a named model is loaded, and it is then the default", async () => {
		const listing = await launch(["--server", server.url, "--list-models"], { env });
		expect(listing.stdout).toMatch(/alpha.*beta/s);
		expect(await loaded()).toEqual([]);

		const named = await liveTurn(server.url, ["--model", "beta", "--thinking", "off", "hi"], { env });
		expect(named.chats[0]).toMatchObject({
			status: 200,
			request: { chat_template_kwargs: { enable_thinking: false } },
		});
		const unnamed = await liveTurn(server.url, ["hi"], { env });
		expect(unnamed.reply.model).toBe("beta");
		expect(await loaded()).toEqual(["beta"]);
	});
});
