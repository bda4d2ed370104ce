import { execFileSync } from "node:child_process";
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { launch, reads, runs, says, scenario, scratch, uses, writes } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import * as fc from "fast-check";
import { expect, test } from "vitest";

/** An odd number of seconds, by which this test's children are known. */
const NAP = `sleep 9${process.pid}`;
const children = () =>
	execFileSync("ps", ["-eo", "args"], { encoding: "utf8" })
		.split("\n")
		.filter((line) => line.startsWith(NAP));
const version = (n) => `begin ${n}\n${`line of version ${n}\n`.repeat(40)}end ${n}\n`;

/** A session that uses everything that stores or starts something, and that compacts as it goes. */
const step = (n) =>
	[
		() => reads("work.txt"),
		() => writes("work.txt", version(n)),
		() => uses("bash_background", { command: NAP }),
		() => uses("todo_add", { text: `step ${n}` }),
		() => uses("facts_add", { claim: `Harbour ${n} has a tide of ${n} metres.`, url: `https://example.org/${n}` }),
		() => runs(`(setsid ${NAP} > /dev/null 2>&1 &); seq ${n} ${n + 3000}`),
		() => uses("memory_save", { text: `Remember the number ${n}.` }),
	][n % 7]();

function expectWholeFiles(home) {
	const paths = globSync(".pi/**/*.{json,jsonl}", { cwd: home }).map((name) => join(home, name));
	for (const path of paths.filter((path) => statSync(path).isFile())) {
		const text = readFileSync(path, "utf8");
		for (const record of path.endsWith(".jsonl") ? text.split("\n").filter(Boolean) : [text])
			expect(() => JSON.parse(record), path).not.toThrow();
	}
}

test.runIf(has("ps"))(
	"killed at random points of a long session, lpi resumes, tears no file and leaves no child",
	async () => {
		const where = { cwd: scratch({ "work.txt": version(0) }), home: scratch(), window: 8192 };
		const kills = await fc.sample(
			fc.record({ turn: fc.integer({ min: 2, max: 9 }), delayMs: fc.integer({ min: 0, max: 40 }) }),
			{ numRuns: 10 },
		);
		let done = 0;
		for (const [round, { turn: fatalTurn, delayMs }] of kills.entries()) {
			let kill = () => {};
			const run = await scenario(
				(_request, { turn }) => {
					if (turn === fatalTurn) setTimeout(kill, delayMs);
					return step(done++);
				},
				{
					...where,
					prompt: round === 0 ? "Chart the harbours." : "Go on.",
					args: round === 0 ? [] : ["--continue"],
					onSpawn: (child) => (kill = () => child.kill("SIGKILL")),
				},
			);
			expect(run.exitCode).toBeNull();
			expectWholeFiles(where.home);
			expect(run.file("work.txt")).toBe(version(run.file("work.txt").match(/\d+/)[0]));
			await expect.poll(children, { timeout: 20_000 }).toEqual([]);
		}

		const resumed = await scenario(
			[uses("todo_list"), uses("facts_recall", { query: "harbour tide" }), says("Charted.")],
			{ ...where, args: ["--continue"] },
		);
		expect(resumed).toMatchObject({ exitCode: 0, stdout: "Charted.\n" });
		expect(resumed.told).toContain("Chart the harbours.");
		expect(resumed.results.slice(-2)).toEqual([
			expect.stringMatching(/step \d+/),
			expect.stringMatching(/tide of \d+ metres/),
		]);
		expect((await launch(["undo"], where)).exitCode).toBe(0);
	},
);
