import { calls, reads, runs, says, scenario, wireText, writes } from "@lpi/testkit";
import { expect, test } from "vitest";

const TINY = { model: "Qwen3-1.7B.gguf" };
const callsIn = ({ messages }) =>
	messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.arguments));

test("a call that a tiny model repeats leaves its context, and its other work stays", async () => {
	const wrong = writes("wrong.txt", "x");
	const run = await scenario([reads("a.txt"), wrong, wrong, writes("b.txt", "b"), says("Done.")], {
		...TINY,
		prompt: "Finish the list.",
		files: { "a.txt": "a" },
		args: ["--gate", "ls b.txt"],
	});
	const fresh = run.requests[3];
	expect(callsIn(fresh)).toEqual(['{"path":"a.txt"}']);
	expect(fresh.messages.filter(({ role }) => role === "tool")).toHaveLength(1);
	expect(wireText(fresh.messages.at(-1))).toMatch(/already run write\(wrong\.txt\).*No such file.*Finish the list\.$/s);
	expect(run.exitCode).toBe(0);
});

test("a tiny model that only counts is repeating itself, and one that pages through a file is not", async () => {
	const three = (call) => scenario([1, 2, 3].map(call), { ...TINY, files: { "a.txt": "a\nb\nc\n" } });
	expect((await three((n) => runs(`echo ${n}`))).stderr).toContain("bash(echo 3) led nowhere");
	expect((await three((offset) => calls("read", { path: "a.txt", offset, limit: 1 }))).stderr).not.toContain("nowhere");
});

test("a tiny model that goes on repeating is still stuck", async () => {
	const run = await scenario(reads("missing.txt"), TINY);
	expect([run.exitCode, run.requests.length]).toEqual([4, 11]);
});

test("only a larger model keeps its repeated calls and is shown the absolute path", async () => {
	const script = [reads("missing.txt"), reads("missing.txt")];
	const [tiny, large] = [await scenario(script, TINY), await scenario(script)];
	expect([tiny, large].map(({ requests }) => callsIn(requests[2]).length)).toEqual([0, 2]);
	expect([tiny, large].map(({ requests, cwd }) => wireText(requests[0].messages[0]).includes(cwd))).toEqual([
		false,
		true,
	]);
});
