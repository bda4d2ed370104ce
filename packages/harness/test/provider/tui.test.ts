import { deltaFrame, frame, openStream, scratch, serveModel } from "@lpi/testkit";
import { lmstudioRoutes, serveRoutes, vllmRoutes } from "@lpi/testkit/makes";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, onTestFinished, test } from "vitest";

async function say(tui, text) {
	await tui.type(text);
	await tui.shows(text);
	await tui.press("Enter");
}

test.runIf(has("tmux"))(
	"the TUI shows the prefill with the time left, then speed, cache hits and the window",
	async () => {
		const mayFinish = Promise.withResolvers();
		const usage = { prompt_tokens: 8000, completion_tokens: 80, prompt_tokens_details: { cached_tokens: 2000 } };
		async function raw(response) {
			openStream(response).write(
				frame({ choices: [], prompt_progress: { total: 8000, cache: 2000, processed: 4000, time_ms: 10_000 } }),
			);
			await mayFinish.promise;
			response.end(
				deltaFrame({ content: "Hello." }, "stop") + frame({ choices: [], usage, timings: { predicted_ms: 2000 } }),
			);
		}
		const server = await serveModel(() => ({ raw }), { window: 24_576 });
		onTestFinished(server.close);
		await using tui = await openTui(["Hi."], { env: { LPI_SERVER: server.url } });
		await tui.shows("Reading the prompt: 50% of 8,000 tokens, 2,000 cached, 20 s left");
		mayFinish.resolve(undefined);
		expect(await tui.shows("tokens/s")).toContain("24,576-token window · 40 tokens/s · 25% cached");
	},
);

test.runIf(has("tmux"))(
	"a model that the user swaps in the server is followed, and the old one is not loaded beside it",
	async () => {
		const loaded = { first: 8192, second: 0 };
		const server = await serveRoutes(lmstudioRoutes(["first", "second"], loaded));
		onTestFinished(server.close);
		await using tui = await openTui([], { env: { LPI_SERVER: server.url } });
		await tui.shows("8,192-token window");
		Object.assign(loaded, { first: 0, second: 16_384 });
		await say(tui, "Hi there.");
		expect(await tui.shows("Hello.")).toContain("16,384-token window");
		expect([server.bodiesAt("chat")[0].model, server.bodiesAt("load")]).toEqual(["second", []]);
	},
);

test.runIf(has("tmux"))("a project's server applies as soon as the user trusts the project", async () => {
	const [mine, theirs] = [await serveRoutes(vllmRoutes("mine")), await serveRoutes(vllmRoutes("theirs"))];
	const home = scratch({ ".pi/agent/lpi.json": { server: mine.url } });
	await using tui = await openTui(["Hi."], { home, cwd: scratch({ ".pi/lpi.json": { server: theirs.url } }) });
	await tui.shows("Trust project folder?");
	await tui.press("Enter");
	await tui.shows("Hello.");
	expect([mine.bodiesAt("chat").length, theirs.bodiesAt("chat").length]).toEqual([0, 1]);
});
