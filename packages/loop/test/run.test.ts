import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
	fails,
	LPI,
	launch,
	MODEL,
	runs,
	STOCK_PI,
	says,
	scratch,
	thinkingIsOn,
	thinks,
	wireText,
	writes,
} from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { expect, test, vi } from "vitest";
import { claimsDone } from "../src/run/flags.ts";
import { orn, read } from "./orn.ts";

function fakeAgent(script: string) {
	const program = join(scratch({ agent: `#!/bin/sh\n${script}\n` }), "agent");
	chmodSync(program, 0o755);
	return { ORN_PI_BIN: program };
}

/** A killed process that nobody has reaped yet is not running. */
function isRunning(pid: string) {
	try {
		return !execFileSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).trim().startsWith("Z");
	} catch {
		return false;
	}
}

test("a run leaves a record, the raw log and a summary, and the model gets only the prompt", async () => {
	const prompt = "@a.txt -- should say hi";
	const run = await orn(
		["run", prompt, "-n", "My task"],
		[{ ...thinks("Hm."), ...writes("a.txt", "hi") }, says("Done.")],
	);
	const [record] = run.records();
	expect(run.exitCode).toBe(0);
	expect(wireText(run.requests[0].messages[1])).toBe(prompt);
	expect(run.requests.some(thinkingIsOn)).toBe(false);
	expect(record).toMatchObject({
		schemaVersion: 1,
		label: "My task",
		model: MODEL,
		thinking: "off",
		timeoutSec: 900,
		prompt,
		exit: { reason: "completed", stopReason: "stop" },
		toolSequence: [{ name: "write" }],
		toolCallCount: 1,
		thinkingBlockCount: 1,
		malformedLines: 0,
		flags: { toolCallAsText: false, stoppedBeforeToolCall: false, claimedDone: true, claimedDoneNoChange: false },
		workdirChange: { changed: true, files: [{ path: "a.txt", status: "added" }] },
	});
	const sum = (value) => run.exchanges.reduce((total, exchange) => total + value(exchange), 0);
	expect(record.tokens).toEqual({
		prompt: sum(({ prompt }) => prompt),
		cached: sum(({ prompt, prefilled }) => prompt - prefilled),
		output: sum(({ generated }) => generated),
	});
	expect(read(record.logPath)).toContain('"type":"agent_end"');
	expect(run.stdout).toMatch(/exit: +completed.*tools: +write\n.*flags: +claimed-done\n/s);
});

test("changes are found by content: in a file that was dirty already, and not in one written back unchanged", async () => {
	const cwd = scratch({ "a.txt": "one\n" });
	execFileSync("sh", ["-c", "git init -q && git add . && echo two > a.txt"], { cwd });
	await orn(["run", "Go"], [runs("echo six > a.txt")], { cwd });
	const run = await orn(["run", "Go"], [runs("echo six > a.txt")], { cwd });
	expect(run.records().map(({ flags }) => flags.claimedDoneNoChange)).toEqual([false, true]);
	expect(run.stdout).toContain("claimed-done-no-change");
	expect(execFileSync("git", ["status", "--short"], { cwd, encoding: "utf8" })).toBe("AM a.txt\n");
});

const LEAK = says('<tool_call>\n{"name": "write", "arguments": {"path": "a.txt", "content": "hi"}}\n</tool_call>');

test("a call that came as text is flagged, and lpi's recovery is recorded", async () => {
	const [record] = (await orn(["run", "Go"], [LEAK])).records();
	expect(record.flags).toMatchObject({ toolCallAsText: true, stoppedBeforeToolCall: false });
	expect(record.recoveries).toHaveLength(1);
});

test.each([
	["lpi's core", {}],
	["stock pi", { ORN_PI_BIN: STOCK_PI }],
])("--bare runs %s on the discovered model, with nothing to recover the call", async (_, env) => {
	const run = await orn(["run", "Go", "--bare"], [LEAK], { env });
	expect(run.records()[0]).toMatchObject({
		model: MODEL,
		recoveries: [],
		flags: { toolCallAsText: true, stoppedBeforeToolCall: true },
	});
	expect(run.requests.map(thinkingIsOn)).toEqual([false]);
	expect(existsSync(join(run.home, ".pi/agent/models.json"))).toBe(false);
});

test("a failed request is an error, also where pi itself exits with 0", async () => {
	const run = await orn(["run", "Go", "--bare"], fails(400, "No such thing"));
	expect(run.exitCode).toBe(1);
	expect(run.records()[0].exit).toMatchObject({
		reason: "error",
		errorMessage: expect.stringContaining("No such thing"),
	});
});

test("a failed gate is an error with lpi's ending", async () => {
	const run = await orn(["run", "Go", "--gate", "false"], [writes("a.txt", "hi")]);
	expect(run.exitCode).toBe(1);
	expect(run.records()[0].exit).toMatchObject({ reason: "error", ending: "checks-failed" });
});

test.runIf(has("ps"))("the timeout ends the whole tree, even a daemon that ignores SIGTERM", async () => {
	const daemon = `node -e 'require("child_process").spawn("sh", ["-c", "trap \\"\\" TERM; echo $$ > pid; exec sleep 300"], { detached: true, stdio: "ignore" }).unref()'`;
	const run = await orn(["run", "Go", "--timeout", "4"], [], { env: fakeAgent(`${daemon}; sleep 300`) });
	expect(run.exitCode).toBe(1);
	expect(run.records()[0]).toMatchObject({ exit: { reason: "timeout" }, invocation: { timedOut: true } });
	expect(isRunning(read(run.cwd, "pid"))).toBe(false);
});

test.each([
	[
		fakeAgent(`printf '{"type":"agent_start"}\\n{"type":"mess'; echo Out of memory >&2; kill -9 $$`),
		"Out of memory",
		1,
	],
	[fakeAgent("exit 0"), "before it had finished", 0],
	[{ ORN_PI_BIN: "/no/such/pi" }, "cannot be started", 0],
])("an agent that crashes leaves a record (%#)", async (env, message, malformedLines) => {
	const run = await orn(["run", "Go"], [], { env });
	expect(run.exitCode).toBe(1);
	expect(run.records()[0]).toMatchObject({
		exit: { reason: "error", errorMessage: expect.stringContaining(message) },
		malformedLines,
	});
});

test.each([
	["SIGINT", "interrupted"],
	["SIGKILL", "orn was killed"],
])("%s to orn leaves a record and the log, and no agent", async (signal, message) => {
	const env = fakeAgent(`echo '{"type":"agent_start"}'; echo $$ > pid; kill -s ${signal.slice(3)} $PPID; sleep 300`);
	const run = await orn(["run", "Go"], [], { env });
	const [record] = run.records();
	expect(record.exit.errorMessage).toContain(message);
	expect(read(record.logPath)).toContain("agent_start");
	await vi.waitFor(() => expect(isRunning(read(run.cwd, "pid"))).toBe(false), 20_000);
});

test("a prompt file as Windows saves it, the configured model and --no-tools reach the server", async () => {
	const home = scratch({ ".config/ornith-loop/config.json": { executor: { model: "no-such-model" } } });
	const cwd = scratch({ "p.md": "\uFEFFOne\r\nTwo\r\n" });
	expect((await orn(["run", "Go"], [], { home })).stdout).toMatch(/error: .*no-such-model/);
	const run = await orn(["run", "--prompt-file", "p.md", "--no-tools", "--model", MODEL], [], { cwd, home });
	expect(wireText(run.requests[0].messages[1])).toBe("One\nTwo");
	expect(run.requests[0].tools ?? []).toEqual([]);
});

test("the binary is orn under that name, as a link and as a copy", async () => {
	const [linked, copied] = [join(scratch(), "orn"), join(scratch(), "orn")];
	symlinkSync(LPI, linked);
	execFileSync("cp", [LPI, copied]);
	expect((await launch(["--help"], { program: linked })).stdout).toContain("orn run <prompt>");
	const run = await launch(["run", "Go", "--server", "http://127.0.0.1:1"], {
		program: copied,
		env: { XDG_CACHE_HOME: scratch() },
	});
	expect(run.stdout).toMatch(/error: .*127\.0\.0\.1:1/);
});

test.each([
	[["run"], "prompt is empty"],
	[["run", "Go", "--timeout", "soon"], "--timeout takes"],
	[["run", "Go", "--thinking", "lots"], "--thinking takes"],
	[["run", "Go", "--workdir", "nowhere"], "not a folder"],
	[["run", "--prompt-file", "missing.md"], "cannot be read"],
	[["run", "Go", "--colour"], "--colour"],
	[["fly"], "no command"],
])("orn %j is a usage error", async (args, message) => {
	const run = await orn(args);
	expect([run.exitCode, run.requests.length]).toEqual([2, 0]);
	expect(run.stderr).toContain(message);
});

test("a claim of success is told from a denial, a promise and a question", () => {
	const claims = [
		"Done!",
		"✅ hello.sh",
		"I have fixed the bug.",
		"All tests pass.",
		"No errors, the file was created.",
	];
	const others = [
		"I'm not done.",
		"I couldn't complete it.",
		"I will be done soon.",
		"Is it fixed?",
		"It was abandoned.",
		"",
	];
	expect([...claims, ...others].filter(claimsDone)).toEqual(claims);
});
