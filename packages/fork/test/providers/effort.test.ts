import { expect, test } from "vitest";
import { ask } from "./pi.ts";

async function kwargs(reasoning, { compat, ...model } = {}) {
	const { request } = await ask({
		model: { ...model, compat: { thinkingFormat: "qwen-chat-template", ...compat } },
		options: { reasoning },
	});
	return request.chat_template_kwargs;
}

test.each([
	["minimal", "low"],
	["low", "low"],
	["medium", "medium"],
	["high", "high"],
])("the level %s reaches the template as %s", async (level, word) => {
	expect(await kwargs(level)).toEqual({ enable_thinking: true, preserve_thinking: true, reasoning_effort: word });
});

test("a model's own word for a level wins", async () => {
	expect((await kwargs("high", { thinkingLevelMap: { high: "xhigh" } })).reasoning_effort).toBe("xhigh");
});

test("no effort is sent with thinking off, or to a model that takes none", async () => {
	expect(await kwargs(undefined)).toEqual({ enable_thinking: false, preserve_thinking: true });
	expect(await kwargs("high", { compat: { supportsReasoningEffort: false } })).not.toHaveProperty("reasoning_effort");
});
