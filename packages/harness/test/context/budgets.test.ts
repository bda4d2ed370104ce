import { calls, deltaFrame, frame, openStream, runs, says, scenario, streams, writes } from "@lpi/testkit";
import { expect, test, vi } from "vitest";
import { budgets } from "../../src/context/budgets.ts";
import { dumpTool, text } from "./helpers.ts";

const counting = (_request, { turn }) => runs(`echo ${turn}`);

test("--max-turns warns the model, and ends with exit 4", async () => {
	const run = await scenario(counting, { args: ["--max-turns", "6"] });
	expect([run.exitCode, run.requests.length]).toEqual([4, 6]);
	expect(run.stderr).toContain("Stopped after 6 turns (--max-turns)");
	expect(run.results.map((result) => /3 turns are left|last turn/.exec(result)?.[0])).toEqual([
		...[undefined, undefined, "3 turns are left", undefined, "last turn"],
	]);
});

test("an answer on the last turn is a finish, and a later prompt gets no more turns", async () => {
	const script = [runs("true"), says("All done.")];
	expect((await scenario(script, { args: ["--max-turns", "2"] })).exitCode).toBe(0);
	const run = await scenario(script, { args: ["--max-turns", "2"], prompt: ["One.", "Two."] });
	expect([run.exitCode, run.requests.length]).toEqual([4, 2]);
});

test.concurrent.each([
	["a silent prefill", [{ raw: () => {} }], {}],
	["a stalled stream", [{ raw: (response) => openStream(response).write(deltaFrame({ content: "So" })) }], {}],
	["a long command", [runs("sleep 90")], {}],
	["a gate", [writes("a.txt", "a")], { args: ["--gate", "sleep 90"] }],
	[
		"a tool that is deaf to the abort",
		[calls("dump")],
		{ homeFiles: dumpTool("await new Promise((done) => setTimeout(done, 90000))") },
	],
])("--timeout holds during %s", async (_name, script, options) => {
	const run = await scenario(script, {
		...options,
		args: [...(options.args ?? []), "--timeout", "6"],
		limitMs: 60_000,
	});
	expect(run.exitCode).toBe(4);
	expect(run.stderr.match(/Stopped after 6 seconds \(--timeout\)/g)).toHaveLength(1);
});

test("the model is told once when time runs low", async () => {
	const hooks = {};
	const now = vi.spyOn(performance, "now").mockReturnValue(0);
	const room = { read: () => ({ used: 0 }), weigh: () => 0, limit: () => 1000 };
	const pi = { on: (name, hook) => Object.assign(hooks, { [name]: hook }) };
	budgets({ pi, room, flags: { timeout: 600 }, args: {} });
	hooks.before_agent_start({}, {});
	const notes = [400, 500, 550].map((seconds) => {
		now.mockReturnValue(seconds * 1000);
		hooks.message_end({ message: { role: "assistant", content: [{ type: "toolCall", id: "a" }] } });
		return hooks.message_end({ message: { role: "toolResult", toolCallId: "a", content: [] } })?.message.content[0]
			.text;
	});
	hooks.session_shutdown();
	now.mockRestore();
	expect(notes).toEqual([undefined, expect.stringContaining("About 100 seconds left"), undefined]);
});

test("a run that ends in time does not wait for its timeout, however long", async () => {
	expect((await scenario([], { args: ["--timeout", "9000h"] })).exitCode).toBe(0);
});

const notices = (run, kind) =>
	run
		.events()
		.flatMap(({ entry }) => (entry?.customType === "lpi.notice" && entry.data.kind === kind ? [entry.data.text] : []));

const uncached = streams(
	deltaFrame({ content: "Done." }, "stop"),
	frame({ choices: [], usage: { prompt_tokens: 5000, completion_tokens: 2 }, timings: { cache_n: 0 } }),
	"data: [DONE]\n\n",
);

test("a cache miss is shown with its cost, and an expected one is not", async () => {
	const options = { args: ["--mode", "json"], prompt: text("a", 150) };
	const missed = await scenario([runs("echo a"), uncached], options);
	const tokens = missed.exchanges[0].prompt.toLocaleString("en");
	expect(notices(missed, "cache-miss")).toEqual([expect.stringMatching(`${tokens} tokens again \\(\\d+\\.\\d s\\)`)]);

	const script = [1, 2, 3, 4].map((at) => runs(`seq ${at}000 ${at}350`));
	const planned = await scenario(script, { ...options, window: 8192 });
	expect(notices(planned, "room").length).toBeGreaterThan(0);
	expect(notices(planned, "cache-miss")).toEqual([]);
});

test("/context shows what fills the window", async () => {
	const run = await scenario([runs("seq 1000 1400")], { window: 16_384, prompt: ["Count.", "/context"] });
	const used = Number(/Context: ([\d,]+) of 16,384/.exec(run.stderr)[1].replace(",", ""));
	expect(Math.abs(used - run.exchanges[1].prompt)).toBeLessThan(30);
	expect(run.stderr).toMatch(/System and tools.*Tool output.*Free.*bash seq 1000 1400/s);
});
