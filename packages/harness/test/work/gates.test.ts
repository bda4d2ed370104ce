import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, edits, reads, runs, says, scenario, scratch, uses, writes } from "@lpi/testkit";
import { describe, expect, test } from "vitest";
import { testCommand } from "../../src/gates/test-command.ts";

describe("gates", () => {
	test("a failed gate goes back to the model with its output, and the fix ends the run", async () => {
		const run = await scenario([says("The answer is 42."), writes("out.txt", "hi"), says("Fixed.")], {
			args: ["--gate", "ls out.txt"],
		});
		expect(run.exitCode).toBe(0);
		expect(run.told).toMatch(/out\.txt.*No such file/);
		expect(run.stdout).toBe("The answer is 42.\n\nFixed.\n");
	});

	test("a gate that never passes is exit 3, and is not rerun until something could have changed", async () => {
		const run = await scenario([says("Done."), reads("a.txt"), says("Done."), runs("true")], {
			args: ["--gate", "echo ran >> count; echo broken; false"],
			files: { "a.txt": "a" },
		});
		expect(run.exitCode).toBe(3);
		expect(run.file("count")).toBe("ran\nran\n");
		expect(run.stderr).toMatch(/not verified[\s\S]*broken/);
		expect(run.stdout).toBe("Done.\n");
	});

	test("every gate must pass, from flags and settings alike, also in JSON mode", async () => {
		const run = await scenario([], {
			args: ["--mode", "json", "--gate", "touch one", "--gate=touch two"],
			settings: { gates: ["false"], gateRounds: 1 },
		});
		expect([run.file("one"), run.file("two"), run.exitCode, run.requests.length]).toEqual(["", "", 3, 2]);
	});

	test("a gate that passed is run again after the fix for another", async () => {
		const run = await scenario([says("Done."), runs("mv a b")], {
			args: ["--gate", "test -f a", "--gate", "test -f b"],
			files: { a: "" },
		});
		expect(run.exitCode).toBe(3);
	});

	test("a gate is announced before the task, unless the task names it", async () => {
		expect((await scenario([], { args: ["--gate", "true"] })).told).toMatch(/must pass: `true`\s+Do the task\.$/);
		expect((await scenario([], { args: ["--gate", "true"], prompt: "Make true pass." })).told).toBe("Make true pass.");
	});

	test("a gate that hangs fails", async () => {
		const run = await scenario([], { settings: { gates: ["sleep 600"], gateTimeout: 0.2, gateRounds: 0 } });
		expect(run.exitCode).toBe(3);
		expect(run.stderr).toContain("no end after 0.2 s");
	});

	test("a gate runs as the model's commands do: in pi's shell, after its prefix, with a stderr that opens", async () => {
		const shellPath = join(scratch(), "shell");
		writeFileSync(shellPath, '#!/bin/sh\nWHERE=shell exec bash "$@"\n', { mode: 0o755 });
		const run = await scenario([], {
			args: ["--gate", "echo checking > /dev/stderr && echo $WHERE $WHEN > out; sleep 600 & test -s out"],
			homeFiles: { ".pi/agent/settings.json": { shellPath, shellCommandPrefix: "WHEN=prefix" } },
		});
		expect([run.exitCode, run.file("out")]).toEqual([0, "shell prefix\n"]);
	});

	test("SIGTERM ends a run in the middle of a gate", async () => {
		const cwd = scratch();
		async function onSpawn(child) {
			await expect.poll(() => existsSync(join(cwd, "started")), { timeout: 60_000 }).toBe(true);
			child.kill("SIGTERM");
		}
		const run = await scenario([], { cwd, onSpawn, args: ["--gate", "touch started; sleep 600"] });
		expect([run.exitCode, run.requests.length]).toEqual([143, 1]);
	});

	test("gates still decide the ending when the budget for sending back is spent", async () => {
		const run = await scenario([], { args: ["--gate", "false"], settings: { sendBacks: 0 } });
		expect([run.exitCode, run.requests.length]).toEqual([3, 1]);
	});

	test("/gate stays with the session", async () => {
		const first = await scenario([], { prompt: ["/gate test ! -f bad", "Go."] });
		const second = await scenario([writes("bad", "")], { cwd: first.cwd, home: first.home, args: ["--continue"] });
		expect([first.exitCode, second.exitCode]).toEqual([0, 3]);
	});

	test.each([
		[[], 2, undefined],
		[["--approve"], 0, ""],
		[["--no-approve"], 0, undefined],
	])("a project's gates with %j", async (args, exitCode, ran) => {
		const run = await scenario([], { args, files: { ".pi/lpi.json": { gates: ["touch ran"] } } });
		expect([run.exitCode, run.file("ran")]).toEqual([exitCode, ran]);
	});
});

describe("/goal", () => {
	test("holds the run until the model gives evidence", async () => {
		const run = await scenario([says("Nearly."), uses("goal_complete", { evidence: "tests pass" }), says("Met.")], {
			prompt: "/goal make it fast",
		});
		expect(run.told).toContain("still open: make it fast");
		expect(run).toMatchObject({ exitCode: 0, stdout: "Nearly.\n\nMet.\n" });
	});

	test("is exit 3 without evidence", async () => {
		expect((await scenario([], { prompt: "/goal make it fast" })).exitCode).toBe(3);
	});

	test("evidence does not outweigh a gate", async () => {
		const run = await scenario([calls("goal_complete", { evidence: "trust me" })], {
			prompt: "/goal x",
			args: ["--gate", "false"],
		});
		expect(run.exitCode).toBe(3);
	});
});

describe("the reminder to test", () => {
	const files = { "package.json": { scripts: { test: "true" } }, "a.js": "one\n" };
	const change = [reads("a.js"), edits("a.js", "one", "two")];

	test("comes once, and the answer survives it", async () => {
		const run = await scenario([...change, says("Renamed one to two."), says("No need.")], { files });
		expect(run.told.match(/npm test/g)).toHaveLength(1);
		expect(run).toMatchObject({ exitCode: 0, stdout: "Renamed one to two.\n\nNo need.\n" });
	});

	test.each([
		["a shell command", [runs("cat > b.js <<END\ntwo\nEND")]],
		["a subagent", [uses("task", { prompt: "Change it." }), writes("b.js", "two"), says("Changed.")]],
	])("comes when %s changed the files", async (_who, steps) => {
		expect((await scenario(steps, { files })).told).toContain("Run `npm test`");
	});

	test.each([
		["the model ran something since", [...change, runs("true > log")], files],
		["only a file elsewhere changed", [writes(join(scratch(), "note.txt"), "a")], files],
		["nothing changed", [reads("a.js")], files],
		["the project has no tests", change, { "a.js": "one\n" }],
	])("stays away when %s", async (_why, steps, files) => {
		expect((await scenario(steps, { files })).requests).toHaveLength(steps.length + 1);
	});

	test.each([
		[{ "package.json": '\ufeff{\r\n"scripts": {"a": "x{y}", "test": "vitest"}}', "pnpm-lock.yaml": "" }, "pnpm test"],
		[{ "package.json": { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }, undefined],
		[{ "package.json": { scripts: {}, devDependencies: { test: "1" } }, "go.mod": "" }, "go test ./..."],
		[{ Makefile: "all:\r\ntest: all\r\n" }, "make test"],
		[{ Makefile: "test := 1\n" }, undefined],
		[{ "requirements.txt": "pytest", "uv.lock": "" }, "uv run pytest"],
		[{ "pyproject.toml": "[tool.pytest.ini_options]" }, "pytest"],
	])("finds the command in %j", (files, command) => {
		expect(testCommand(scratch(files))).toBe(command);
	});
});
