import { expect, test } from "vitest";
import { recompute } from "../src/bench/meter.ts";
import { replay } from "../src/bench/replay.ts";
import { SESSIONS } from "../src/bench/sessions.ts";

test("the meter counts what a real llama-server computes, across dropped output and a summary", async () => {
	const session = SESSIONS.editHeavy();
	const run = await replay("lpi", { ...session, tasks: session.tasks.slice(0, 3) }, 8192);
	expect(run.summaries).toBeGreaterThan(0);
	const { tokens } = await recompute(run, 8192);
	expect(Math.abs(tokens / run.prefilled - 1)).toBeLessThan(0.01);
});
