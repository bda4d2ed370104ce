import { existsSync } from "node:fs";
import { join } from "node:path";
import { runs, says, scratch, serveModel } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, test } from "vitest";

test.runIf(has("tmux"))("the TUI streams a command, asks about another, and has /ps and /undo", async () => {
	const [cwd, home] = [scratch(), scratch()];
	const script = [
		runs("touch made; echo $((6 * 7)) so far; sleep 2; sleep 600 &"),
		runs("touch ~/outside"),
		says("All done."),
	];
	const server = await serveModel(() => script.shift());
	await using tui = await openTui(["Go."], { cwd, home, env: { LPI_SERVER: server.url } });
	const enter = async (text) => {
		await tui.type(text);
		await tui.press("Enter");
	};

	expect(await tui.shows("Allow this? It writes to")).toContain("42 so far");
	await tui.press("Enter");
	await tui.shows("All done.");
	expect(existsSync(join(home, "outside"))).toBe(true);
	await enter("/ps ");
	await tui.shows("job1: running");
	await enter("/ps kill job1");
	await tui.shows("job1: stopped");
	await enter("/undo ");
	await tui.shows("removed made");
	expect(existsSync(join(cwd, "made"))).toBe(false);
	server.close();
});
