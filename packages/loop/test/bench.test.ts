import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fails, launch, runs, STOCK_PI, says, scratch, serveModel, wireText, writes } from "@lpi/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { difference, rate } from "../src/bench/stats.ts";
import { orn, read, readJson } from "./orn.ts";

const TASK = {
	"mine/task.json": { scope: ["*.txt"], check: "cat out.txt", oracle: "sh .oracle/judge.sh" },
	"mine/goal.md": "\uFEFFWrite the answer.\r\n",
	"mine/grounding.md": "- It goes in out.txt.",
	"mine/scaffold.md": "1. Call write.",
	"mine/files/keep.md": "Keep me.",
	"mine/oracle/judge.sh": "echo SECRET; grep -qx 42 out.txt",
};

/** With a gate, lpi says a line of its own before the task. */
const promptOf = ({ messages }) => wireText(messages.find((message) => wireText(message).startsWith("Write the")));
/** A model that makes one call in each round and then claims success. */
const oneCall = (call) => (request) =>
	request.messages.some(({ role }) => role === "assistant") ? says("Done.") : call(promptOf(request));
const solves = oneCall(() => writes("out.txt", "42\n"));
const bench = (flags: string, script, options = {}) =>
	orn(["bench", "mine", "-k", "1", ...flags.split(" ")], script, { cwd: scratch(TASK), ...options });
const resultOf = ({ cwd }, cell: string) => readJson(cwd, "orn-bench/cells/mine", `${cell}.json`);

test("the agents get the same prompt, seeds and limit, and the report compares them", async () => {
	const run = await bench(`--arms B3 --pi ${STOCK_PI} --max-tokens 300`, solves, { window: 8192, model: "<b>qwen3" });
	expect(run.exitCode).toBe(0);
	expect(new Set(run.requests.map(promptOf))).toEqual(new Set(["Write the answer.\n\nFacts:\n- It goes in out.txt."]));
	expect(run.requests.map(({ seed, max_tokens }) => [seed, max_tokens])).toEqual(
		Array(3)
			.fill([
				[100_001, 300],
				[100_002, 300],
			])
			.flat(),
	);
	for (const agent of ["stock pi", "lpi", "lpi --gate"])
		expect(run.stdout).toContain(`| ${agent}, B3 | 1/1 | 100% | 21% to 100% |`);
	expect(read(run.cwd, "orn-bench/report.md").trim()).toBe(run.stdout.trim());
	const page = read(run.cwd, "orn-bench/report.html");
	expect(page).toContain("<svg");
	expect(page).not.toMatch(/<b>qwen3|<script|src=|href=/);
});

test("each arm has its own prompt and corrections, and no round can see the oracle", async () => {
	const home = scratch({ ".config/ornith-loop/config.json": { correctiveRounds: 1 } });
	const model = oneCall((prompt) => (prompt.includes("No such file") ? writes("out.txt", "42\n") : runs("ls -A . ~")));
	const run = await bench("--agents bare", model, { home });
	const outcomes = ["A", "B1", "B2", "B3"]
		.map((arm) => resultOf(run, `bare-${arm}-1`))
		.map(({ passed, rounds }) => [passed, rounds]);
	expect(outcomes).toEqual([
		[true, 2],
		[false, 2],
		[false, 2],
		[false, 1],
	]);
	const prompts = run.requests.filter(({ messages }) => messages.length === 2).map(promptOf);
	expect(prompts.map((prompt) => prompt.includes("goes in out.txt"))).toEqual([
		true,
		true,
		false,
		false,
		true,
		true,
		true,
	]);
	expect(prompts.map((prompt) => prompt.includes("1. Call write"))).toEqual([
		false,
		false,
		false,
		false,
		true,
		true,
		false,
	]);
	const seen = run.requests.flatMap(({ messages }) => messages.slice(1).map(wireText)).join();
	expect(seen).toContain("keep.md");
	expect(seen).not.toMatch(/SECRET|oracle|\.config/);
	// Arm A's file was gone when the next cell began.
	expect(seen).not.toContain("keep.md\nout.txt");
	expect(run.stdout).toContain("| lpi without the harness, A | lpi without the harness, B1 | +100 |");
});

test("a right answer with a change out of scope fails, and counts as a false claim", async () => {
	const run = await bench(
		"--agents bare --arms B3",
		oneCall(() => runs("echo 42 > out.txt; echo x >> keep.md")),
	);
	expect(resultOf(run, "bare-B3-1")).toMatchObject({ passed: false, outOfScope: ["keep.md"] });
	expect(run.stdout).toContain("| lpi without the harness, B3 | 1/1 | 1/1 | 0/1 |");
});

test("an agent that deletes its project has failed, and the benchmark goes on", async () => {
	const run = await bench(
		"--agents bare --arms A",
		oneCall(() => runs("rm -r ../project")),
	);
	expect([run.exitCode, resultOf(run, "bare-A-1").passed]).toEqual([0, false]);
});

test("only the gate keeps a failed check from exit 0", async () => {
	const run = await bench(
		"--agents bare,lpi-gate --arms B3",
		oneCall(() => writes("other.txt", "42")),
	);
	expect(resultOf(run, "bare-B3-1")).toMatchObject({ checkPassed: false, completed: true });
	expect(resultOf(run, "lpi-gate-B3-1")).toMatchObject({ checkPassed: false, completed: false });
});

test("a model that never stops is stopped at the turn limit", async () => {
	const run = await bench("--agents bare --arms B3 --max-turns 3", runs("true"));
	expect(run.requests).toHaveLength(3);
	expect(resultOf(run, "bare-B3-1")).toMatchObject({ hitLimit: true, completed: false });
});

test("a lost server costs no cell, and the same command goes on unless the conditions have changed", async () => {
	const cwd = scratch(TASK);
	const flags = "--agents bare --arms B3 -k 2";
	const dies = (request) => (request.seed < 200_000 ? solves(request) : { raw: (response) => response.destroy() });
	const first = await bench(flags, dies, { cwd });
	expect(first.exitCode).toBe(1);
	expect(first.stdout).toContain("| 1/1 | 100% |");
	expect(existsSync(join(cwd, "orn-bench/cells/mine/bare-B3-2.json"))).toBe(false);

	const second = await bench(flags, solves, { cwd });
	expect([second.exitCode, second.requests.length]).toEqual([0, 2]);
	expect((await bench(`${flags} --report`, [], { cwd })).stdout).toContain("| 2/2 | 100% |");

	appendFileSync(join(cwd, "mine/goal.md"), "More.");
	const third = await bench(flags, solves, { cwd, window: 4096 });
	expect(third.exitCode).toBe(2);
	expect(third.stderr).toContain("window was 65536 and is now 4096; the task mine has changed");
});

test("several servers share the cells, and take over from one that fails", async () => {
	const servers = await Promise.all([
		serveModel(solves),
		serveModel(solves),
		serveModel(() => fails(503, "Loading model")),
	]);
	const flags = ["--agents", "bare", "--arms", "B3", "-k", "3", ...servers.flatMap(({ url }) => ["--server", url])];
	const run = await launch(["orn", "bench", "mine", ...flags], { cwd: scratch(TASK) });
	for (const server of servers) server.close();
	expect(run.exitCode).toBe(0);
	expect(run.stdout).toContain("| 3/3 | 100% |");
	expect(servers.map(({ exchanges }) => exchanges.length > 0)).toEqual([true, true, true]);
});

test("the binary ships the tasks, and names what is wrong with a user's own", async () => {
	expect((await orn(["bench", "held-out", "--list"])).stdout.match(/held-out/g)).toHaveLength(8);
	const run = await bench("--agents bare", [], {
		cwd: scratch({ ...TASK, "mine/task.json": { scope: ["a"], check: "true" } }),
	});
	expect(run.exitCode).toBe(2);
	expect(run.stderr).toMatch(/task\.json.*oracle/);
});

test("the intervals are those of Newcombe's worked examples, and always hold the share", async () => {
	const bounds = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];
	expect(bounds(rate(81, 263))).toEqual(["0.2553", "0.3662"]);
	expect(bounds(difference(rate(56, 70), rate(48, 80)))).toEqual(["0.0524", "0.3339"]);
	await fc.assert(
		fc.property(fc.nat(500), fc.integer({ min: 1, max: 500 }), (count, of) => {
			const { low, share, high } = rate(Math.min(count, of), of);
			return 0 <= low && low <= share && share <= high && high <= 1 && low < high;
		}),
	);
});
