import { fails, launch, says, scenario, writes } from "@lpi/testkit";
import { expect, test } from "vitest";

test("finished work is exit 0, with the answer on stdout", async () => {
	const run = await scenario([writes("a.txt", "hi"), says("Written.")]);
	expect(run.file("a.txt")).toBe("hi");
	expect(run).toMatchObject({ exitCode: 0, stdout: "Written.\n" });
});

test.each([["text"], ["json"]])("a refused request is exit 1 in %s mode", async (mode) => {
	const run = await scenario(fails(400, "the template is broken"), { args: ["--mode", mode] });
	expect(run.exitCode).toBe(1);
	expect(run.stderr).toContain("the template is broken");
});

test("a reply that is always cut off is exit 4", async () => {
	const run = await scenario({ content: "I was about to", finish: "length" });
	expect(run.exitCode).toBe(4);
});

test("later prompts do not run after a failed one", async () => {
	const run = await scenario(fails(400, "the template is broken"), { prompt: ["First.", "Second."] });
	expect(run.exitCode).toBe(1);
	expect(run.told).not.toContain("Second.");
});

test("JSON mode names the ending", async () => {
	const run = await scenario([says("Hello.")], { args: ["--mode", "json"] });
	const ending = run.events().find((event) => event.entry?.customType === "lpi.ending");
	expect(ending.entry.data).toEqual({ ending: "finished", exitCode: 0 });
});

test.each([["--max-turns=0"], ["--gate"], ["-Z"], ["--thinking", "hard"]])(
	"a bad option is exit 2: %s",
	async (...args) => {
		const run = await launch(args);
		expect(run.exitCode).toBe(2);
		expect(run.stderr).toContain(args.at(-1).split("=")[0]);
	},
);

test("an unknown long option is exit 2 and sends nothing", async () => {
	const run = await scenario([], { args: ["--colour=red"] });
	expect(run).toMatchObject({ exitCode: 2, requests: [] });
});

test.each([
	[[], ""],
	[[], " \r\n"],
	[[" "], ""],
])("no task is exit 2 and sends nothing: %j with %j piped in", async (prompt, stdin) => {
	const run = await scenario([], { prompt, stdin });
	expect(run).toMatchObject({ exitCode: 2, requests: [], stderr: expect.stringContaining("There is no task") });
});

test("a task from a file reads the same with a BOM and any line ends", async () => {
	const run = await scenario([], { prompt: [], stdin: "\ufeffOne.\r\nTwo.\rThree.\r\n" });
	expect(run).toMatchObject({ exitCode: 0, told: "One.\nTwo.\nThree." });
});

test("an agent folder that cannot be written is a sentence, not a stack", async () => {
	const run = await scenario([], { args: ["--agent-dir", "file/agent"], files: { file: "" } });
	expect(run.exitCode).toBe(1);
	expect(run.stderr).toMatch(/^ENOTDIR.*file\/agent.*\nCheck that lpi may write there.*\n$/);
});
