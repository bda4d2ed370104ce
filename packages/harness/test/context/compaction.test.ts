import { readFileSync } from "node:fs";
import {
	asksForSummary,
	edits,
	fails,
	launch,
	reads,
	runs,
	says,
	scenario,
	scratch,
	serveModel,
	thinkingIsOn,
	thinks,
	uses,
	writes,
} from "@lpi/testkit";
import { expect, test } from "vitest";
import { filesOf, overflowed, promptOf, summaries, text } from "./helpers.ts";

const REQUEST = "Port the parser.\n  Keep `naïve` mode, and NEVER touch <vendor>/!";
/** Calls cannot be dropped, so these fill an 8k window until only a summary helps. */
const manyWrites = (count) => Array.from({ length: count }, (_, at) => writes(`w${at}.txt`, text(`w${at}`, 70)));
const working = (run) => run.requests.filter((request) => !asksForSummary(request));

test("old output is dropped in rare batches, with no summary", async () => {
	const files = filesOf(16, 130);
	const script = [runs("seq 1000 1200"), ...Object.keys(files).map(reads)];
	const run = await scenario(script, { window: 16_384, files, prompt: REQUEST });
	expect([run.exitCode, overflowed(run), summaries(run).length]).toEqual([0, 0, 0]);
	const rewrites = run.exchanges.filter((now, at) => now.prompt - now.prefilled < run.exchanges[at - 1]?.prompt - 8);
	expect(rewrites.length).toBeLessThanOrEqual(2);
	expect(run.results[1]).toMatch(/^\[Dropped/);
	expect(run.results.at(-1)).toContain(files["f15.txt"].trim());
	const [, path] = /^\[Dropped to save room: (.+)\]\n1199\n1200$/.exec(run.results[0]) ?? [];
	expect(readFileSync(path, "utf8")).toContain("1100\n1101");
	expect(run.requests.map(promptOf).join()).toContain("Room is low");
});

test("a model from models.json keeps its room to answer after output was dropped", async () => {
	const files = filesOf(3, 380);
	const script = Object.keys(files).map(reads);
	const server = await serveModel(() => script.shift() ?? says("Done."), { window: 16_384 });
	const mine = {
		baseUrl: `${server.url}/v1`,
		api: "openai-completions",
		apiKey: "x",
		models: [{ id: "m", contextWindow: 16_384 }],
	};
	const home = scratch({ ".pi/agent/models.json": { providers: { mine } } });
	await launch(["--model", "mine/m", "-p", "Read."], { cwd: scratch(files), home, env: { LPI_SERVER: server.url } });
	server.close();
	const { request, prompt } = server.exchanges[3];
	expect(promptOf(request)).toContain("[Dropped");
	expect(prompt + (request.max_tokens ?? request.max_completion_tokens)).toBeGreaterThan(14_000);
});

test("old thinking shrinks to its conclusion", async () => {
	const files = filesOf(6, 60);
	const script = Object.keys(files).map((path) => ({
		...reads(path),
		...thinks(`${text("thought", 40)}So ${path} is fine.`),
	}));
	const run = await scenario(script, { window: 8192, files });
	const thought = run.requests.at(-1).messages.find(({ role }) => role === "assistant").reasoning_content;
	expect(thought).toMatch(/^Line \d+ of thought.*So f0.txt is fine.$/s);
	expect(thought.length).toBeLessThanOrEqual(200);
});

test("a summary is asked for on the cached prefix, and the task goes on with nothing lost", async () => {
	const todo = uses("todo_write", { todos: [{ text: "Rename the lexer", status: "pending" }] });
	const script = [says("Noted."), todo, edits("gone.txt", "a", "b"), ...manyWrites(14)];
	const prompt = ["First: use tabs.", REQUEST];
	const run = await scenario(script, { window: 8192, prompt, summary: says("The lexer is half done.") });
	expect([overflowed(run), run.file("w13.txt")]).toEqual([0, text("w13", 70)]);
	expect(summaries(run).length).toBeGreaterThan(1);
	for (const { request, prefilled } of summaries(run)) {
		expect([request.tool_choice, thinkingIsOn(request)]).toEqual(["none", false]);
		expect(prefilled).toBeLessThan(200);
	}
	for (const request of working(run).slice(1)) for (const asked of prompt) expect(promptOf(request)).toContain(asked);
	const checkpoint = run.requests.at(-1).messages[1];
	expect(JSON.stringify(checkpoint)).toMatch(/w1.txt.*w0.txt.*Rename the lexer.*The lexer is half done/);
	expect(JSON.stringify(checkpoint)).not.toContain("gone.txt");
});

test("a summary lists the files that commands changed, once each, also after --continue", async () => {
	const script = [runs("sed -i s/a/b/ old.txt; echo 1 > made.txt"), writes("./own.txt", "1"), ...manyWrites(9)];
	const first = await scenario(script, { window: 8192, files: { "old.txt": "a", "same.txt": "a" } });
	const { cwd, home } = first;
	const more = Array.from({ length: 9 }, (_, at) => writes(`x${at}.txt`, text(`x${at}`, 70)));
	const later = await scenario(more, { window: 8192, cwd, home, args: ["--continue"] });
	for (const { told } of [first, later]) {
		expect(told.match(/\b(?:old|made|own|same)\.txt$/gm)?.sort()).toEqual(["made.txt", "old.txt", "own.txt"]);
	}
});

test("a list of changed files that is too long says where the rest is", async () => {
	const run = await scenario([runs("touch file{1..300}.c"), ...manyWrites(9)], { window: 8192 });
	const [, path] = /\.c\n\[\d+ more, in (\S+)\]/.exec(run.told) ?? [];
	expect(readFileSync(path, "utf8").match(/^file\d+\.c$/gm)).toHaveLength(300);
});

test.each([
	["an error", fails(400, "the template could not be applied")],
	["no text", says("")],
	["a call", says('<tool_call>{"name":"read","arguments":{"path":"a"}}</tool_call>')],
])("a summary that comes back as %s leaves the session usable", async (_name, summary) => {
	const run = await scenario(manyWrites(9), { window: 8192, prompt: REQUEST, summary });
	expect([run.exitCode, overflowed(run), run.file("w8.txt")]).toEqual([0, 0, text("w8", 70)]);
	expect(run.stderr).toContain("The summary failed");
	expect(run.told).toContain(REQUEST);
	expect(run.told).not.toContain("<tool_call>");
});

test("room is made for a long new prompt before it is sent, also after --continue", async () => {
	const first = await scenario([reads("f0.txt")], { window: 8192, files: filesOf(1, 250), prompt: REQUEST });
	const prompt = text("the prompt", 300);
	const run = await scenario([], { window: 8192, cwd: first.cwd, home: first.home, args: ["--continue"], prompt });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
	expect(run.told).toContain(prompt.trim());
	expect(run.told).toContain(REQUEST);
});

test("requests that cannot all stay are kept in a file, the first and the last in place", async () => {
	const prompt = [REQUEST, ...["a", "b", "c", "d", "e", "f"].map((name) => text(name, 120))];
	const run = await scenario(says("Yes."), { window: 8192, prompt });
	expect([run.exitCode, overflowed(run)]).toEqual([0, 0]);
	for (const asked of [REQUEST, prompt[6].trim()]) expect(run.told).toContain(asked);
	expect(readFileSync(/stand whole in (.+)\]/.exec(run.told)[1], "utf8")).toContain(prompt[1].trim());
});

test("a re-read that gave only the changes is made whole when the first read goes", async () => {
	const files = { "a.txt": text("a", 150), "b.txt": text("b", 200) };
	const again = { ...reads("a.txt"), ...thinks(text("thought", 110)) };
	const run = await scenario([reads("a.txt"), reads("b.txt"), again], { window: 8192, files });
	expect(run.results[0]).toMatch(/^\[Dropped/);
	expect(run.results[2]).toContain(files["a.txt"].trim());
});

test("a call too large to keep goes into the summary, and the task goes on", async () => {
	const prompt = REQUEST + text("the request", 170);
	const run = await scenario([writes("big.txt", text("big", 300))], { window: 8192, prompt });
	expect([run.exitCode, overflowed(run), run.stdout.trim()]).toEqual([0, 0, "Done."]);
	expect(run.told).toMatch(/big.txt.*Carry on/s);
	expect(run.told).toContain(REQUEST);
});

test("a routed skill outlives the summary, and lpi's own notes are not taken for requests", async () => {
	const skill = "---\nname: ports\ndescription: Ports.\ntriggers: [port the parser]\n---\nAlways port bottom up.";
	const homeFiles = { ".pi/agent/skills/ports/SKILL.md": skill };
	const run = await scenario(manyWrites(9), { window: 8192, prompt: "Port the parser of lpi.", homeFiles });
	expect(summaries(run).length).toBeGreaterThan(0);
	expect(run.told).toContain("Always port bottom up.");
	expect(run.told.match(/<request>/g)).toHaveLength(1);
});

test("no summary is paid for after the last answer", async () => {
	const run = await scenario([reads("f0.txt"), says(text("answer", 200))], { window: 8192, files: filesOf(1, 290) });
	expect([run.exitCode, run.requests.length]).toEqual([0, 2]);
	expect(run.stdout).toContain("Line 200 of answer");
});

test("with dropOldOutput off, room is made by summaries", async () => {
	const files = filesOf(5, 130);
	const run = await scenario(Object.keys(files).map(reads), {
		window: 8192,
		files,
		settings: { dropOldOutput: false },
	});
	expect(summaries(run).length).toBeGreaterThan(0);
	expect(run.told).not.toContain("[Dropped");
});
