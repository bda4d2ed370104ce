import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@lpi/testkit";
import { expect, test } from "vitest";
import { copyFolder, judge } from "../src/bench/oracle.ts";
import { tasksIn } from "../src/bench/tasks.ts";

const tasks = tasksIn(join(import.meta.dirname, "../assets/tasks"));

test("both halves of the shipped tasks have every level and every kind", () => {
	for (const half of ["tuning", "held-out"]) {
		const own = tasks.filter(({ set }) => set === half);
		expect(own).toHaveLength(8);
		expect(new Set(own.map(({ level }) => level))).toEqual(new Set(["trivial", "easy", "medium", "hard"]));
		expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(["new", "addition", "in-place"]));
	}
});

test.each(tasks)(
	"$name: the oracle and the check fail on the untouched files and pass on the solution",
	async (task) => {
		const workdir = scratch();
		copyFolder(join(task.folder, "files"), workdir);
		expect(await judge(task, workdir, [])).toMatchObject({ passed: false, check: { passed: false } });

		const solution = join(task.folder, "solution");
		copyFolder(solution, workdir);
		const changed = readdirSync(solution, { recursive: true }).filter((name) => name.includes("."));
		expect(await judge(task, workdir, changed)).toMatchObject({ passed: true, check: { passed: true } });
		expect(existsSync(join(workdir, ".oracle"))).toBe(false);
		// The gate must tell lpi nothing that the other agents are not told.
		expect(task.grounding).toContain(task.check);
	},
);
