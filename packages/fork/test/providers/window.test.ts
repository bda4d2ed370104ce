import { expect, test } from "vitest";
import { ask, load } from "./pi.ts";

const { SettingsManager } = await load("coding-agent", "core/settings-manager");
const model = (contextWindow) => ({ provider: "local", id: "qwen", contextWindow });

test("with 3,000 tokens free in an 8k window, most of them go to the reply", async () => {
	const { request } = await ask({ model: { contextWindow: 8192 }, prompt: "symbol ".repeat(2596) });
	expect(request.max_completion_tokens).toBe(3000 - 512);
});

test("a large window keeps the whole margin", async () => {
	const { request } = await ask({ model: { contextWindow: 131_072, maxTokens: 131_072 } });
	expect(request.max_completion_tokens).toBe(131_072 - 4096 - 1);
});

test.each([
	[8192, 1024, 1024],
	[32_768, 4096, 4096],
	[200_000, 16_384, 20_000],
])("a window of %i reserves %i tokens and keeps %i", (window, reserveTokens, keepRecentTokens) => {
	const settings = SettingsManager.inMemory();
	expect(settings.getCompactionSettings(model(window))).toMatchObject({ reserveTokens, keepRecentTokens });
	expect(settings.getBranchSummarySettings(model(window))).toMatchObject({ reserveTokens });
});

test("a value that the user set is kept", () => {
	const settings = SettingsManager.inMemory({ compaction: { reserveTokens: 5000 } });
	expect(settings.getCompactionSettings(model(8192)).reserveTokens).toBe(5000);
});
