import { runs, says, scenario, uses } from "@lpi/testkit";
import { expect, test } from "vitest";

test("the list is kept by its tools, and is there again after --continue", async () => {
	const first = await scenario([
		uses("todo_add", { text: "parse\nprint\nship" }),
		uses("todo_add", { text: "print" }),
		uses("todo_done", { id: 1 }),
		uses("todo_remove", { id: 3 }),
		uses("todo_done", { id: 9 }),
	]);
	expect(first.results.at(-1)).toBe("There is no todo 9.\n[x] 1. parse\n[ ] 2. print");
	const second = await scenario(
		[uses("todo_list"), uses("todo_write", { todos: [{ text: "rest", status: "in_progress" }] })],
		{ cwd: first.cwd, home: first.home, args: ["--continue"] },
	);
	expect(second.results.slice(-2)).toEqual(["[x] 1. parse\n[ ] 2. print", "[>] 1. rest"]);
});

test("the list outlives a compaction", async () => {
	const chatter = (n) => ({
		...says(`Step ${n}: ${Array.from({ length: 150 }, (_, at) => `note ${n * 1000 + at}`).join(", ")}`),
		...runs(`echo ${n}`),
	});
	const run = await scenario(
		[uses("todo_add", { text: "water the ferns" }), ...Array.from({ length: 14 }, (_, n) => chatter(n))],
		{ window: 8192 },
	);
	expect(JSON.stringify(run.requests.at(-1).messages)).not.toContain("todo_add");
	expect(run.told).toContain("[ ] 1. water the ferns");
});
