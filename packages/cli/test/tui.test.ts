import { existsSync } from "node:fs";
import { join } from "node:path";
import { runs, says, scratch, serveModel, uses } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, test } from "vitest";

async function open(script, options = {}) {
	const server = await serveModel(() => script.shift() ?? says("Finished."));
	const tui = await openTui([], { env: { LPI_SERVER: server.url }, ...options });
	const enter = async (text) => {
		await tui.type(text);
		await tui.shows(text);
		await tui.press("Enter");
	};
	return { ...tui, enter, server };
}

test.runIf(has("tmux"))("the todo list is shown, and Escape cancels a gate that runs long", async () => {
	await using tui = await open([uses("todo_add", { text: "sweep the yard" })]);
	await tui.shows("Qwen3.6");
	await tui.enter("/gate sleep 600");
	await tui.shows("Gates: sleep 600");
	await tui.enter("Plan the day.");
	expect(await tui.shows("gate: sleep 600")).toMatch(/Todo: 0 of 1 done\s+\[ \] 1\. sweep the yard/);
	await tui.press("Escape");
	await expect.poll(tui.screen, { timeout: 30_000 }).not.toContain("gate: sleep 600");
	expect(tui.server.exchanges).toHaveLength(2);
});

test.runIf(has("tmux"))("a project's gates count from the moment that the user trusts it", async () => {
	const cwd = scratch({ ".pi/lpi.json": { gates: ["touch checked"] } });
	await using tui = await open([], { cwd });
	await tui.shows("Trust project folder?");
	await tui.press("Enter");
	await tui.shows("Qwen3.6");
	await tui.enter("Say something.");
	await tui.shows("Gate passed: touch checked");
	expect(existsSync(join(cwd, "checked"))).toBe(true);
});

test.runIf(has("tmux"))("a subagent's question reaches the user", async () => {
	const home = scratch({ "old/a": "" });
	await using tui = await open([uses("task", { prompt: "Tidy." }), runs(`rm -r ${home}/old`)], { home });
	await tui.shows("Qwen3.6");
	await tui.enter("Tidy up.");
	await tui.shows(/allow/i);
	expect(existsSync(join(home, "old"))).toBe(true);
	await tui.press("Enter");
	await tui.shows("Finished.");
	expect(existsSync(join(home, "old"))).toBe(false);
});
