import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { qwenTokens } from "@lpi/testkit/meter";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { clipToTokens, estimateTokens } from "../../src/shared/window/tokens.ts";

const many = (make, count = 100) => Array.from({ length: count }, (_, at) => make(at));
const hash = (at, encoding) => createHash("sha256").update(String(at)).digest(encoding);
const source = readFileSync(new URL("../../src/shared/window/tokens.ts", import.meta.url), "utf8");

const SAMPLES = {
	prose: "The server reads the whole prompt before it writes a single word of the answer. ".repeat(20),
	code: source,
	minified:
		source.replace(/\/\/.*|\/\*.*?\*\//gs, "").replace(/\s+/g, "") +
		many((at) => `a${at % 9}=b=>c(d,!e)||f[g];`).join(""),
	digits: many((at) => `${at},${Math.sqrt(at)},${at ** 3}`).join("\n"),
	hex: many((at) => hash(at, "hex")).join("\n"),
	base64: many((at) => hash(at, "base64")).join(""),
	json: JSON.stringify(many((id) => ({ id, name: `user${id}`, tags: ["a", "b"] }))),
	chinese: "服务器在写出答案之前，必须先读完整个提示词，因此每一个词元都会让用户等待。".repeat(20),
	japanese: "サーバーは答えを書く前に、プロンプト全体を読まなければなりません。".repeat(20),
	russian: "Сервер читает весь запрос, прежде чем написать первое слово ответа. ".repeat(20),
};

test.each(Object.entries(SAMPLES))("the estimate for %s is near the real count", async (_name, text) => {
	const ratio = estimateTokens(text) / (await qwenTokens())(text).length;
	expect(ratio).toBeGreaterThan(0.85);
	expect(ratio).toBeLessThan(/^[\0-\x7f]*$/.test(text) ? 1.4 : 1.9);
});

test("a clip is a start of the text, in whole characters, within its tokens", async () => {
	await fc.assert(
		fc.property(fc.string({ unit: "grapheme", maxLength: 200 }), fc.nat(150), (text, tokens) => {
			const clipped = clipToTokens(text, tokens);
			expect(text.startsWith(clipped)).toBe(true);
			expect(clipped.isWellFormed()).toBe(true);
			expect(estimateTokens(clipped)).toBeLessThanOrEqual(tokens);
			if (estimateTokens(text) <= tokens) expect(clipped).toBe(text);
		}),
	);
});
