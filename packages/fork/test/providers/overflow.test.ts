import { deltaFrame, fails, frame, sendJson, streams } from "@lpi/testkit";
import { describe, expect, test } from "vitest";
import { ask, load } from "./pi.ts";

const { isContextOverflow, isRecoverableLength } = await load("ai", "utils/overflow");
const { isRetryableAssistantError } = await load("ai", "utils/retry");

const TOO_LONG = {
	code: 400,
	type: "exceed_context_size_error",
	message: "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it",
};
const FULL = { code: 500, type: "server_error", message: "Context size has been exceeded." };

const WORDINGS = [
	TOO_LONG.message,
	FULL.message,
	`Engine protocol predict request returned 400: ${JSON.stringify({ error: TOO_LONG })}`,
	`Engine protocol predict request returned 500: ${JSON.stringify({ error: FULL })}`,
	"The number of tokens to keep from the initial prompt is greater than the context length",
	"Trying to keep the first 9000 tokens when context the overflows.",
	"the prompt is longer than the context length currently available to the model; shorten it",
	"the input length exceeds the context length",
	"This model's maximum context length is 8192 tokens. However, you requested 100 output tokens",
];

const SHAPES = {
	"an HTTP error with an object": (message) => fails(400, message),
	"an HTTP error with a string": (error) => ({ raw: (response) => sendJson(response, { error }, 500) }),
	"an error event": (message) => streams(`event: error\n${frame({ error: { message }, message })}`),
	"a frame with a string": (error) => streams(frame({ error })),
	"a frame with a status, after a ping": (message) =>
		streams(": ping\n\n", frame({ error: { message, status_code: 400 } })),
};

describe.each(Object.entries(SHAPES))("%s", (_, shape) => {
	test.each(WORDINGS)("is an overflow: %s", async (wording) => {
		const { message } = await ask({ reply: shape(wording) });
		expect(isContextOverflow(message, 8192)).toBe(true);
	});
});

test("a frame that names the overflow only in its code is one", async () => {
	const error = { message: "The request failed.", code: "context_length_exceeded", status_code: 400 };
	expect(isContextOverflow((await ask({ reply: streams(frame({ error })) })).message)).toBe(true);
});

test.each([
	["as a 500", fails(500, FULL.message, FULL)],
	["in mid-stream", streams(deltaFrame({ content: "So" }), frame({ error: FULL }))],
	["through Lemonade", streams(frame({ error: { ...FULL, status_code: 500 } }))],
])("llama-server's full shared context, %s, is retried and not compacted", async (_, reply) => {
	const { message } = await ask({ reply });
	expect(isContextOverflow(message, 8192)).toBe(false);
	expect(isRetryableAssistantError(message)).toBe(true);
});

describe("a reply that ran out while thinking", () => {
	const cut = (input, output, text = "\n") => ({
		stopReason: "length",
		content: [
			{ type: "thinking", thinking: "Let me see" },
			{ type: "text", text },
		],
		usage: { input: 100, cacheRead: input - 100, output },
	});

	test("is an overflow when the prompt left it too little room", () => {
		expect(isContextOverflow(cut(6500, 1200), 8192)).toBe(true);
	});

	test("is no reason to compact a short prompt, or a window with room", () => {
		for (const message of [cut(1000, 6700), cut(4500, 1000)]) {
			expect(isContextOverflow(message, 8192)).toBe(false);
			expect(isRecoverableLength(message, 8192)).toBe(false);
		}
	});

	test("differs from an answer that was cut off", () => {
		expect(isContextOverflow(cut(6500, 1200, "The answer is"), 8192)).toBe(false);
		expect(isRecoverableLength(cut(6500, 1200, "The answer is"), 8192)).toBe(true);
	});
});
