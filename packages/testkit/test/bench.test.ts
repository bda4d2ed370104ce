import { expect, test } from "vitest";
import { AGENTS } from "../src/bench/agents.ts";
import { replay } from "../src/bench/replay.ts";
import { SESSIONS } from "../src/bench/sessions.ts";

test.each([
	["logHeavy", 4],
	["readHeavy", 1.2],
])("%s at 16k takes %d times fewer tokens than on stock pi, with nothing lost", async (name, gain) => {
	const [pi, lpi] = await Promise.all(AGENTS.map((agent) => replay(agent, SESSIONS[name](), 16_384)));
	expect([pi.finished, lpi.finished, lpi.lossy]).toEqual([true, true, 0]);
	expect(pi.prefilled / lpi.prefilled).toBeGreaterThan(gain);
	expect(lpi.generated).toBeLessThanOrEqual(pi.generated);
	expect(lpi.exchanges[0].prompt).toBeLessThanOrEqual(1300);
});

test("editHeavy finishes at 8k with nothing lost", async () => {
	const { finished, lossy, exchanges } = await replay("lpi", SESSIONS.editHeavy(), 8192);
	expect([finished, lossy, exchanges.some(({ overflowed }) => overflowed)]).toEqual([true, 0, false]);
});
