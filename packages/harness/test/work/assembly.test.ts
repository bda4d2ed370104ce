import { join } from "node:path";
import { launch, ROOT, reads, runs, says, scenario, scratch, serveModel, uses, wireText, writes } from "@lpi/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { FEATURES } from "../../src/index.ts";
import { createLpiSession } from "../../src/sdk.ts";

afterEach(() => vi.unstubAllEnvs());

test("the load order", () => {
	expect(Object.keys(FEATURES).join(" ")).toBe(
		"provider recovery permissions undo files shell netguard todos subagents browser web memory skills sites macos gates gateway context prompt",
	);
});

test("permissions, truncation, a skill, a template, todos, a subagent and a gate live in one SDK session", async () => {
	const cwd = scratch({ "a.js": "export const a = 1;\n", ".git/HEAD": "kept" });
	vi.stubEnv(
		"PI_CODING_AGENT_DIR",
		scratch({
			"skills/house/SKILL.md": "---\nname: house\ndescription: House style.\ntriggers: [review]\n---\nAlways use tabs.",
		}),
	);
	const script = [
		uses("todo_add", { text: "review a.js" }),
		runs("rm -rf .git"),
		runs("seq 200000"),
		uses("task", { prompt: "What does a.js export?" }),
		reads("a.js"),
		says("It exports a."),
		says("Reviewed."),
		writes("report.txt", "fine"),
		says("Reported."),
	];
	const server = await serveModel(() => script.shift() ?? says("Out of script."), { window: 16_384 });
	const { run, close } = await createLpiSession({
		cwd,
		flags: { server: server.url, gates: ["test -f report.txt -a -f .git/HEAD"] },
	});
	const outcome = await run("/review a.js");
	await close();
	server.close();

	const { messages } = server.exchanges.at(-1).request;
	const [todo, denied, long, delegated] = messages.filter(({ role }) => role === "tool").map(wireText);
	expect(messages.map(wireText).join("\n")).toMatch(/Review a\.js\. Change no file[\s\S]*Always use tabs/);
	expect(todo).toBe("[ ] 1. review a.js");
	expect(denied).toContain(".git");
	expect(long.length).toBeLessThan(20_000);
	expect(delegated).toBe("It exports a.");
	expect(outcome).toEqual({ ending: "finished", exitCode: 0, answer: "Reviewed.\n\nReported." });
});

test("the example runs", async () => {
	const server = await serveModel(() => says("Hello."));
	const example = join(ROOT, "packages/harness/examples/session.ts");
	const run = await launch([example, "Greet.", "false"], {
		program: process.execPath,
		env: { LPI_SERVER: server.url },
	});
	server.close();
	expect(run).toMatchObject({ exitCode: 3, stdout: "Hello.\n" });
});

const switchable = Object.keys(FEATURES).filter((name) => name !== "provider");

test.each([...switchable.map((name) => [[name]]), [switchable]])("work gets done without %j", async (off) => {
	const features = Object.fromEntries(off.map((name) => [name, false]));
	const run = await scenario([writes("a.txt", "hi"), runs("cat a.txt")], { settings: { features } });
	expect([run.exitCode, run.results[1].trim()]).toEqual([0, "hi"]);
});

test("a feature that is switched off leaves no tool behind", async () => {
	const run = await scenario([uses("todo_add", { text: "x" })], { settings: { features: { todos: false } } });
	expect(JSON.stringify(run.requests[0])).not.toContain("todo");
	expect(run.results[0]).toContain('no tool "todo_add"');
});

test("a gate is never skipped in silence because its feature is off", async () => {
	const run = await scenario([], { args: ["--gate", "false"], settings: { features: { gates: false } } });
	expect(run.exitCode).toBe(2);
});
