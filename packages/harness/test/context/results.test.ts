import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { getImageDimensions } from "@earendil-works/pi-tui";
import { calls, reads, runs, scenario, together } from "@lpi/testkit";
import { expect, test } from "vitest";
import { dumpTool, filesOf, overflowed, text } from "./helpers.ts";

const LONG_LOG = `for i in $(seq 9000); do [ $i = 4000 ] && echo "not ok $i - wanted $((6*7))" || echo "ok $i - case"; done; exit 1`;
const savedIn = (result) => readFileSync(/\[Full output: (.+)\]/.exec(result)?.[1] ?? "", "utf8");

test.each([true, false])("a long log keeps its failure and names the rest (lpi's shell: %s)", async (shell) => {
	const run = await scenario([runs(LONG_LOG)], { window: 8192, settings: { features: { shell } } });
	expect(run.results[0]).toMatch(/not ok 4000 - wanted 42.*ok 9000.*code 1/s);
	expect(run.results[0].length).toBeLessThan(500);
	expect(savedIn(run.results[0])).toContain("ok 7777 - case");
});

test("a huge result of the user's own tool is cut to the room, and kept whole", async () => {
	const homeFiles = dumpTool(`[{ type: "text", text: Array.from({ length: 90000 }, (_, i) => i * 7).join("\\n") }]`);
	const run = await scenario([calls("dump")], { window: 8192, homeFiles });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
	expect(run.results[0]).toMatch(/^0\n7\n.*left out.*629993\n/s);
	expect(savedIn(run.results[0]).split("\n")).toHaveLength(90_000);
});

test("pi's own read is paged from the right line", async () => {
	const options = { window: 8192, files: { "a.txt": text("a", 1200) }, settings: { features: { files: false } } };
	const run = await scenario([calls("read", { path: "a.txt", offset: 101 })], options);
	const [, last, next] = /Line (\d+) of a .*\n\[Cut to fit. Next: offset=(\d+)\]/.exec(run.results[0]) ?? [];
	expect(Number(next)).toBe(Number(last) + 1);
	expect(overflowed(run)).toBe(0);
});

test("parallel calls share the room", async () => {
	const files = filesOf(8, 400);
	const run = await scenario([together(...Object.keys(files).map(reads))], { window: 8192, files });
	expect([run.exitCode, overflowed(run), run.requests.length]).toEqual([0, 0, 2]);
	for (const [at, result] of run.results.entries())
		expect(result).toMatch(new RegExp(`Line 20 of f${at}.*offset=`, "s"));
});

test("a file that fits is read whole, also when room must be made for it", async () => {
	const files = filesOf(4, 450);
	const run = await scenario(Object.keys(files).map(reads), { window: 16_384, files });
	expect(run.results.at(-1)).toContain(files["f3.txt"].trim());
	expect(overflowed(run)).toBe(0);
});

test.each([
	["digits", (at) => String(at ** 5).repeat(4)],
	["Chinese", (at) => `第${at}行：服务器在写出答案之前必须先读完整个提示词`],
	[
		"base64",
		(at) => btoa(String.fromCharCode(...Array.from({ length: 45 }, (_, i) => ((at + 3) * (i + 7) ** 3) % 251))),
	],
])("dense text never overflows a small window: %s", async (_name, line) => {
	const content = Array.from({ length: 2000 }, (_, at) => line(at)).join("\n");
	const script = [reads("a.txt"), runs("cat a.txt"), reads("b.txt")];
	const run = await scenario(script, { window: 8192, realTokens: true, files: { "a.txt": content, "b.txt": content } });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
	for (const { prompt } of run.exchanges) expect(prompt).toBeLessThan(8192 - 1200);
});

function blackPng(side) {
	const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
	const chunk = (name, data) => {
		const body = Buffer.concat([Buffer.from(name), data]);
		return [word(data.length), body, word(crc32(body))];
	};
	return Buffer.concat([
		Buffer.from("89504e470d0a1a0a", "hex"),
		...chunk("IHDR", Buffer.concat([word(side), word(side), Buffer.from([8, 0, 0, 0, 0])])),
		...chunk("IDAT", deflateSync(Buffer.alloc(side * (side + 1)))),
		...chunk("IEND", Buffer.alloc(0)),
	]);
}

test("an image too large for the window is scaled down", async () => {
	const png = blackPng(1990);
	const homeFiles = dumpTool(`[{ type: "image", mimeType: "image/png", data: readFileSync("a.png", "base64") }]`);
	const run = await scenario([calls("dump")], { window: 8192, vision: true, homeFiles, files: { "a.png": png } });
	const [, type, data] = /data:(image\/\w+);base64,([^"]+)/.exec(JSON.stringify(run.requests[1])) ?? [];
	expect((getImageDimensions(data, type).widthPx / 28) ** 2).toBeLessThanOrEqual(4096);
});

test("an error that repeats huge arguments does not end the session", async () => {
	const run = await scenario([calls("bash", { wrong: text("a", 330) })], { window: 8192 });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
});

test("an estimate that proves too low is corrected by the server's counts", async () => {
	// Rare Chinese characters take half as many tokens again as common ones.
	const rare = (at) =>
		String.fromCodePoint(...Array.from({ length: 20 }, (_, i) => 0x4e00 + (((at * 20 + i) * 7919) % 20_000)));
	const content = Array.from({ length: 2000 }, (_, at) => rare(at)).join("\n");
	const files = { "a.txt": content, "b.txt": content, "c.txt": content };
	const run = await scenario(Object.keys(files).map(reads), { window: 16_384, realTokens: true, files });
	const [first, , third] = run.exchanges.slice(1).map(({ prefilled }) => prefilled);
	expect(overflowed(run)).toBe(0);
	expect(first).toBeGreaterThan(8192 * 1.3);
	expect(third).toBeLessThan(8192 * 1.1);
});
