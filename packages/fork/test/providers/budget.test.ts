import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ask } from "./pi.ts";

const sent = async (compat, reasoning = "high", model = {}) =>
	(await ask({ model: { ...model, compat }, options: { reasoning } })).request;

test("reasoningBudgetTokens caps a level, in llama-server's spelling", async () => {
	expect((await sent({ reasoningBudgetTokens: 3000 })).thinking_budget_tokens).toBe(3000);
	expect((await sent({ reasoningBudgetTokens: 3000 }, "low")).thinking_budget_tokens).toBe(2048);
});

test("0 leaves the level its own budget, since the server would read it as no limit", async () => {
	expect((await sent({ reasoningBudgetTokens: 0 }, "medium")).thinking_budget_tokens).toBe(8192);
});

test("a server with another spelling gets that one alone", async () => {
	const request = await sent({ reasoningBudgetTokens: 500, thinkingTokenBudgetField: "thinking_token_budget" });
	expect(request.thinking_token_budget).toBe(500);
	expect(request).not.toHaveProperty("thinking_budget_tokens");
});

test("no budget goes to a server that did not ask for one, or with thinking off", async () => {
	expect(await sent({})).not.toHaveProperty("thinking_budget_tokens");
	expect(await sent({ reasoningBudgetTokens: 500 }, "off")).not.toHaveProperty("thinking_budget_tokens");
});

test("the budget is above 0, within half the window, and leaves room to answer", async () => {
	const limits = fc.record({
		contextWindow: fc.integer({ min: 2048, max: 65_536 }),
		maxTokens: fc.oneof(fc.integer({ min: 2, max: 2048 }), fc.integer({ min: 2, max: 65_536 })),
	});
	await fc.assert(
		fc.asyncProperty(limits, fc.constantFrom("minimal", "low", "medium", "high"), async (model, level) => {
			const request = await sent({ thinkingTokenBudgetField: "thinking_budget_tokens" }, level, model);
			const { thinking_budget_tokens: budget, max_completion_tokens: limit } = request;
			expect(budget).toBeGreaterThan(0);
			expect(budget).toBeLessThanOrEqual(model.contextWindow / 2);
			expect(limit - budget).toBeGreaterThanOrEqual(Math.min(1024, limit / 2));
		}),
		{ numRuns: 40, endOnFailure: true },
	);
});
