import { errorText } from "@lpi/models/servers/http";
import { causeOf, lowerLimit } from "@lpi/models/servers/refusals";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const WINDOW = "This model's maximum context length is 8192 tokens";

test.each([
	['{"error":{"message":"no room"}}', "no room"],
	['{"error":"no room"}', "no room"],
	[
		JSON.stringify({ error: `Engine protocol predict request returned 400: {"error":{"message":"no room"}}` }),
		"no room",
	],
	['{"detail":[{"loc":["body","top_k"],"msg":"extra field"}]}', "top_k: extra field"],
	["<html><title>502 Bad Gateway</title></html>", "502 Bad Gateway"],
	['Failed to parse input at pos 3: {"name":"x"}', 'Failed to parse input at pos 3: {"name":"x"}'],
])("the words in %s", (body, words) => expect(errorText(body)).toBe(words));

test.each([
	[`${WINDOW}. However, you requested 4096 output tokens and your prompt contains at least 4097 input tokens`, "limit"],
	[`${WINDOW}. However, you requested 0 output tokens and your prompt contains at least 8193 input tokens`, "overflow"],
	["Trying to keep the first 9000 tokens when context the overflows", "overflow"],
	["Context size has been exceeded.", "crowded"],
	["Jinja Exception: After the optional system message, conversation roles must alternate", "turn-order"],
	["Tool call IDs should be alphanumeric strings with length 9!", "call-ids"],
	["Failed to parse input at pos 9: <tool_call>echo Context size has been exceeded", "unparsed-call"],
	["The disk is full", undefined],
])("%s: %s", (text, cause) => expect(causeOf(text)).toBe(cause));

test.each([
	[`'max_tokens' is too large: 4096. ${WINDOW} and your request has 6000 input tokens`, 2192],
	[`${WINDOW}. However, you requested 12200 tokens (8104 in the messages, 4096 in the completion)`, undefined],
	["max_tokens must be less than or equal to 2048", 2048],
	["max_tokens is too large", 2048],
])("the limit after %s is %s", (text, limit) => expect(lowerLimit(text, 4096)).toBe(limit));

test("a new limit is always lower, so retries end", async () => {
	await fc.assert(
		fc.property(fc.array(fc.nat(1e6)), fc.integer({ min: 1, max: 1e6 }), (numbers, sent) => {
			const text = `maximum context length is ${numbers[0]}, ${numbers.slice(1).join(" ")} input tokens`;
			expect(lowerLimit(text, sent) ?? 0).toBeLessThan(sent);
		}),
	);
});
