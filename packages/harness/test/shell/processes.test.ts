import { type ChildProcess, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runs, says, scenario, scratch } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CappedLog } from "../../src/shared/processes/capped-log.ts";
import { runCommand, runProgram } from "../../src/shared/processes/processes.ts";
import { takenPort } from "../../src/shell/ports.ts";
import { saysItServes } from "../../src/shell/wait.ts";

/** Starts a child in the group, one that ignores SIGTERM, one in another group and, on Linux, a daemon. */
const FAMILY = `sleep 90 & echo $! >> pids
(trap '' TERM; exec sleep 90) & echo $! >> pids
(set -m; sleep 90 & echo $! >> pids; touch grouped; wait) &
${process.platform === "linux" ? "(setsid sleep 90 > /dev/null 2>&1 & echo $! >> pids)" : ""}
until [ -e grouped ]; do sleep 0.05; done; touch up`;

function survivors(cwd) {
	const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
	const states = spawnSync("ps", ["-o", "state=", "-p", pids.join(",")], { encoding: "utf8" }).stdout;
	return states.split("\n").filter((state) => /^[^Z]/.test(state.trim())).length;
}
const PATIENT = { timeout: 30_000 };

test.runIf(has("ps")).each([undefined, "SIGINT", "SIGTERM", "SIGKILL"])(
	"all that a command started ends with lpi (%s)",
	async (signal) => {
		let lpi: ChildProcess;
		let alive = 0;
		const end = (_request, { cwd }) => {
			alive = survivors(cwd);
			if (!signal) return says("Done.");
			lpi.kill(signal);
			return { raw: () => {} };
		};
		const run = await scenario([runs(FAMILY), end], { onSpawn: (child) => (lpi = child) });
		expect(alive).toBeGreaterThanOrEqual(3);
		await expect.poll(() => survivors(run.cwd), PATIENT).toBe(0);
	},
);

test.runIf(has("ps"))("an abort ends the whole tree, and nothing of another command", async () => {
	const [cwd, abort] = [scratch(), new AbortController()];
	const other = runCommand("until [ -e go ]; do sleep 0.05; done", { cwd });
	const running = runCommand(`${FAMILY}; wait`, { cwd, signal: abort.signal });
	await runCommand("until [ -e up ]; do sleep 0.05; done", { cwd });
	abort.abort();
	expect(await running).toMatchObject({ code: null, timedOut: false });
	await expect.poll(() => survivors(cwd), PATIENT).toBe(0);
	await runCommand("touch go", { cwd });
	expect((await other).code).toBe(0);
});

test("a timeout is told apart from a failure", async () => {
	expect(await runCommand("sleep 90", { timeoutMs: 100 })).toMatchObject({ code: null, timedOut: true });
	expect(await runCommand("cat; exit 4", { input: "in", timeoutMs: 1e12 })).toMatchObject({
		code: 4,
		stdout: "in",
		timedOut: false,
	});
});

test("a child that keeps the pipes does not hold the result back", async () => {
	expect(await runCommand("set -m; sleep 200 & echo $!").then(({ stdout }) => process.kill(Number(stdout)))).toBe(true);
});

test("an aborted signal starts nothing, and a missing program rejects", async () => {
	expect((await runCommand("echo ran", { signal: AbortSignal.abort() })).output).toBe("");
	await expect(runProgram("no-such-program", [])).rejects.toThrow("ENOENT");
});

test("the model sees the one failure in the middle of 30 MB of output", async () => {
	const half = "yes 'all is well in this line' | head -c 15000000";
	const run = await scenario([runs(`${half}; echo; echo 'FAIL: the needle'; ${half}; exit 1`)]);
	expect(run.results[0]).toContain("FAIL: the needle");
	expect(run.results[0].length).toBeLessThan(50_000);
});

test("a log keeps all of a short output, and both ends of a long one in bounded room", async () => {
	await fc.assert(
		fc.property(fc.array(fc.stringMatching(/^[ab\n]{0,9}$/), { size: "large" }), (chunks) => {
			const [log, all] = [new CappedLog(20), chunks.join("")];
			for (const chunk of chunks) log.add(chunk);
			const text = String(log);
			if (all.length <= 40) return text === all;
			return text.startsWith(all.slice(0, 20)) && text.endsWith(all.slice(-20)) && all.length - log.dropped < 60;
		}),
	);
});

test.each([
	["Serving HTTP on 0.0.0.0 port 8000", true],
	["  \u001b[32mVITE\u001b[0m v5  ready in \u001b[1m212\u001b[0m ms", true],
	["Uvicorn running on http://127.0.0.1:8000", true],
	["Tomcat started on port 8080", true],
	["Found 0 errors. Watching for file changes.", true],
	["Compiling server v0.1.0", false],
	["running 12 tests", false],
])("%j says it serves: %s", (output, serves) => expect(saysItServes(output)).toBe(serves));

test.each([
	["node a.js", "Error: listen EADDRINUSE: address already in use :::3000", 3000],
	["go run .", "2027/01/04 10:11:12 listen tcp :8080: bind: address already in use", 8080],
	["uvicorn a:b", "error while attempting to bind on address ('127.0.0.1', 8000): address already in use", 8000],
	["vite", "Port 5173 is in use, trying another one...", 5173],
	["flask run", "Address already in use\nPort 5000 is in use by another program.", 5000],
	["python3 -m http.server 9000", "OSError: [Errno 98] Address already in use", 9000],
	["python3 app.py", "OSError: [Errno 98] Address already in use", "unknown"],
	["node a.js", "listening on port 3000", undefined],
])("the taken port of `%s`", (command, output, port) => expect(takenPort(command, output)).toBe(port));
