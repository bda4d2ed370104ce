import { fails, reads, says, scenario } from "@lpi/testkit";
import { expect, test } from "vitest";
import { filesOf, overflowed, text } from "./helpers.ts";

test("a window smaller than announced is adopted after one error", async () => {
	const files = filesOf(4, 900);
	const run = await scenario(Object.keys(files).map(reads), { window: 8192, announced: 131_072, files });
	expect([run.exitCode, overflowed(run), run.stdout.trim()]).toEqual([0, 1, "Done."]);
	expect(run.requests[2].messages.at(-1).content).toMatch(/Line 100 of f0.*offset=/s);
	expect(run.results.at(-1)).toContain("Line 100 of f3");
});

test("a long history is brought into a window that turns out smaller", async () => {
	const files = filesOf(8, 300);
	const first = await scenario(Object.keys(files).map(reads), { files, prompt: "Learn the files." });
	const options = { cwd: first.cwd, home: first.home, args: ["--continue"], window: 4096, announced: 65_536 };
	const run = await scenario([], { ...options, prompt: "Now go on." });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 1]);
	expect(run.told).toMatch(/Learn the files.*Now go on/s);
});

test.each([
	"the input length exceeds the context length",
	"This model's maximum context length is 8192 tokens. However, your request has 9000 input tokens",
])("after the error %j a smaller prompt is tried", async (message) => {
	const files = filesOf(2, 400);
	const run = await scenario([...Object.keys(files).map(reads), fails(400, message), says("Fine.")], { files });
	expect([run.exitCode, run.stdout.trim()]).toEqual([0, "Fine."]);
	expect(run.exchanges.at(-1).prompt).toBeLessThan(run.exchanges[2].prompt * 0.75);
});

test("a server that refuses everything ends the run in a sentence", async () => {
	const refusal = fails(400, "the input length exceeds the context length");
	const step = (_request, { turn }) => (turn === 0 ? reads("f0.txt") : refusal);
	const run = await scenario(step, { files: filesOf(1, 400), summary: refusal });
	expect(run.exitCode).toBe(4);
	expect(run.stderr).toContain("larger window");
	expect(run.requests.length).toBeLessThan(10);
});

test.each([
	["far too long", 5000, 0],
	["just too long", 640, 1],
])("piped input that is %s is refused with the way out", async (_name, lines, requests) => {
	const run = await scenario([], { window: 8192, stdin: text("a", lines) });
	expect([run.exitCode, run.requests.length]).toEqual([2, requests]);
	expect(run.stderr).toMatch(/needs about [\d,]+ tokens.*8,192 tokens. Save the long part to a file/);
});

test("a prompt that leaves little room is still worked on, whole", async () => {
	const stdin = text("a", 430);
	const run = await scenario([reads("f0.txt"), reads("f1.txt")], { window: 8192, stdin, files: filesOf(2, 200) });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
	expect(run.told).toContain(stdin.trim());
	expect(run.results.at(-1)).toContain("Line 1 of f1");
});

test("a session goes on after a prompt that was too long", async () => {
	const { cwd, home } = await scenario([], { window: 8192, stdin: text("a", 640) });
	const run = await scenario([], { window: 8192, cwd, home, args: ["--continue"], prompt: "Just say hello." });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
});

test("with pi's compaction switched off nothing is dropped, and the end says so", async () => {
	const files = filesOf(6, 250);
	const homeFiles = { ".pi/agent/settings.json": { compaction: { enabled: false } } };
	const run = await scenario(Object.keys(files).map(reads), { window: 8192, files, homeFiles });
	expect(run.exitCode).toBe(4);
	expect(run.stderr).toContain("compaction is switched off");
	expect(run.told).not.toContain("[Dropped");
});

test("an answer that the window cuts short is asked for again, with more room", async () => {
	const files = filesOf(2, 160);
	const answer = says(text("the answer", 270));
	const run = await scenario([...Object.keys(files).map(reads), answer, answer], { window: 8192, files });
	expect(run.exchanges[2].prompt + run.exchanges[2].generated).toBe(8192);
	expect(run.exitCode).toBe(0);
	expect(run.stdout).toContain("Line 270 of the answer");
});
