import { asksForSummary, runs, says, serveModel } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, test } from "vitest";
import { promptOf } from "./helpers.ts";

test.runIf(has("tmux"))(
	"/compact keeps the request and passes its focus on, and a user's huge command does not end the session",
	async () => {
		const script = [
			runs('seq -f "first list %g" 320'),
			runs('seq -f "second list %g" 320'),
			says("Counted."),
			says("Seen."),
		];
		const server = await serveModel((request) => (asksForSummary(request) ? says("Two lists.") : script.shift()), {
			window: 8192,
		});
		await using tui = await openTui([], { env: { LPI_SERVER: server.url, PI_OFFLINE: "1" } });
		async function enter(line, reaction) {
			await tui.type(line);
			await tui.shows(line);
			await tui.press("Enter");
			await tui.shows(reaction);
		}
		await tui.shows("8,192");
		await enter("Count twice.", "Counted.");
		await enter("/compact the totals", /Compacted from/i);
		expect(promptOf(server.exchanges.at(-1).request)).toContain("Above all: the totals");
		await enter("!seq 20000", "Output truncated");
		await enter("Look at that.", "Seen.");
		expect(promptOf(server.exchanges.at(-1).request)).toMatch(
			/Count twice.*Two lists.*\$ seq 20000.*19999.*Look at that/s,
		);
		expect(server.exchanges.some(({ overflowed }) => overflowed)).toBe(false);
		server.close();
	},
);
