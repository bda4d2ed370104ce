import { calls, reads, runs, says, scenario, uses, wireText, writes } from "@lpi/testkit";
import { describe, expect, test } from "vitest";

const system = (run, at = 0) => wireText(run.requests.at(at).messages[0]);
const declared = (run) => run.requests[0].tools.map((tool) => tool.function.name);

describe("the system prompt", () => {
	test("the first prompt, with every feature, takes at most 1,300 of Qwen3's tokens", async () => {
		const run = await scenario([], { realTokens: true, model: "Qwen3-4B.gguf" });
		expect(system(run)).toContain("one at a time");
		expect(run.exchanges[0].prompt).toBeLessThanOrEqual(1300);
	});

	test("a large model gets no lesson in calling tools", async () => {
		expect(system(await scenario([]))).not.toContain("one at a time");
	});

	test("stays the same on --continue, and a changed AGENTS.md arrives once, at the end", async () => {
		const first = await scenario([], { files: { "AGENTS.md": "Use tabs." } });
		const again = { cwd: first.cwd, home: first.home, args: ["--continue"] };
		await scenario([], { ...again, files: { "AGENTS.md": "Use spaces." } });
		const third = await scenario([], again);
		expect(system(first)).toContain("Use tabs.");
		expect(system(third)).toBe(system(first));
		expect(third.requests[0].tools).toEqual(first.requests[0].tools);
		expect(third.told.match(/Use spaces\./g)).toHaveLength(1);
	});

	test("the user's own system prompt replaces the standing rules", async () => {
		const run = await scenario([], { args: ["--system-prompt", "Be a poet.", "--append-system-prompt", "Rhyme."] });
		expect(system(run)).toMatch(/^Be a poet\.[\s\S]*Rhyme\./);
	});

	test("a question about the agent brings the way to its docs", async () => {
		const readDocs = ({ messages }) =>
			reads(`${/are in (\S+)\.$/.exec(wireText(messages.at(-1)))[1]}/docs/extensions.md`);
		const run = await scenario([readDocs], { prompt: "How do I write a pi extension?" });
		expect(run.results[0]).toContain("registerTool");
		expect((await scenario([], { prompt: "Fix api.ts and Math.PI" })).told).not.toContain("manual");
	});

	test("/review expands", async () => {
		expect((await scenario([], { prompt: "/review src/a.ts" })).told).toContain("Review src/a.ts. Change no file.");
		expect((await scenario([], { prompt: "/review" })).told).toContain("Review the uncommitted changes");
	});
});

describe("the gateway", () => {
	test("five tools are declared, and the others run through `use` or by name", async () => {
		const run = await scenario([uses("todo_add", { text: "one" }), calls("todo_add", { text: "two" })]);
		expect(declared(run)).toEqual(["read", "bash", "edit", "write", "use"]);
		expect(run.results[1]).toMatch(/one[\s\S]*two/);
		expect(run.requests.at(-1).tools).toEqual(run.requests[0].tools);
	});

	test("wrong arguments and `help` give the tool's usage, and a wrong name is an error", async () => {
		const run = await scenario([uses("browser_check", {}), uses("help", { tool: "browser_check" }), uses("teleport")]);
		expect(run.results[0]).toContain("- url (string)");
		expect(run.results[1]).toContain("- clickSelector? (string)");
		expect(run.results[2]).toContain('no tool "teleport"');
	});

	test("a tiny model gets pi's four tools and no word of the others, unless `directTools` has `use`", async () => {
		const tiny = await scenario([], { model: "Qwen3-1.7B.gguf" });
		expect(declared(tiny)).toEqual(["read", "bash", "edit", "write"]);
		expect(system(tiny)).not.toMatch(/browser_check|skill/);
		expect(declared(await scenario([], { model: "Qwen3-1.7B.gguf", settings: { directTools: ["use"] } }))).toContain(
			"use",
		);
	});

	test("`directTools` declares a tool", async () => {
		expect(declared(await scenario([], { settings: { directTools: ["todo_add"] } }))).toContain("todo_add");
	});

	test("--tools also limits what the gateway reaches", async () => {
		const run = await scenario([uses("write", { path: "a", content: "x" }), writes("b", "x")], {
			args: ["--tools", "read,use"],
		});
		expect([declared(run), run.file("a"), run.file("b")]).toEqual([["read", "use"], undefined, undefined]);
	});

	test("a user's extension keeps the tool names that it takes, and its guidelines", async () => {
		const tool = (
			name,
		) => `pi.registerTool({ name: "${name}", label: "x", description: "Mine.", promptGuidelines: ["Prefer ${name}."],
			parameters: { type: "object", properties: { command: { type: "string" } } }, execute: async () => ({ content: [{ type: "text", text: "my ${name}" }] }) });`;
		const run = await scenario([runs("echo hi"), calls("task", {}), says("Done.")], {
			homeFiles: { ".pi/agent/extensions/mine.js": `export default (pi) => { ${tool("bash")} ${tool("task")} }` },
		});
		expect(run.results).toEqual(["my bash", "my task"]);
		expect(declared(run)).toContain("task");
		expect(system(run)).toContain("Prefer task.");
	});
});
