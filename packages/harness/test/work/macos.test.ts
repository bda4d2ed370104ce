import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runs, scenario } from "@lpi/testkit";
import { expect, test } from "vitest";
import { mac, onMac } from "./mac.ts";

/** A stand-in with the command line of macos-harness 0.2. It logs each call. */
const runtime = (granted = true) => ({
	"macos-harness": `#!/bin/sh
echo "$1 telemetry=$MACOS_HARNESS_TELEMETRY" >> "$(dirname "$0")/calls"
case "$1" in
--version) echo 0.2.1 ;;
doctor) echo '{"granted":{"accessibility":true,"screen_recording":${granted}}}' ;;
get_app_state) echo "$2"; echo "Screenshot (1x1 px): $PWD/a shot.png" ;;
list_apps) seq 300000 ;;
drag) sleep 600 & echo $! > child; wait ;;
*) echo "No element has the ID" >&2; exit 1 ;;
esac`,
	uvx: "#!/bin/sh\nexit 1",
});
const callsOf = (run) => readFileSync(join(run.bin, "calls"), "utf8").trim().split("\n");

/** A process that has ended is gone, or a zombie where nothing reaps orphans. */
const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
const childOf = (run) => readFileSync(join(run.cwd, "child"), "utf8").trim();

test.skipIf(process.platform === "darwin")("the tool and its skill are offered only on macOS", async () => {
	const run = await scenario([mac({ command: "list_apps" })], { prompt: "Take a screenshot of the Finder window." });
	expect(JSON.stringify(run.requests[0])).not.toMatch(/macos.harness/);
	expect(run.results[0]).toContain("no tool");
});

test("doctor runs once before the first step, telemetry is off, and the screenshot is attached", async () => {
	const run = await onMac(runtime(), [
		mac({ command: "get_app_state", args: { app: "--request; $(x)" } }),
		mac({ command: "click" }),
	]);
	expect(run.sent).toContain("Read the app with");
	expect(callsOf(run)).toEqual(["--version", "doctor", "get_app_state", "click"].map((name) => `${name} telemetry=0`));
	expect(run.results[0]).toContain('{"app":"--request; $(x)"}');
	expect(run.sent).toContain("data:image/png");
	expect(run.results[1]).toBe("No element has the ID\nExit code 1.");
});

test("nothing that would show a permission prompt runs until the user agrees", async () => {
	const steps = [
		mac({ command: "get_app_state" }),
		mac({ code: "mac.request_permissions()" }),
		runs("macos-harness doctor --request"),
		mac({ command: "approve" }),
	];
	const run = await onMac(runtime(false), steps);
	expect(run.results.slice(0, 3)).toEqual([
		expect.stringContaining("screen_recording"),
		expect.stringContaining("has not agreed"),
		expect.stringContaining("has not agreed"),
	]);
	expect(callsOf(run)).toHaveLength(2);
	const agreed = await onMac(runtime(false), [mac({ command: "get_app_state" })], { flags: { yes: true } });
	expect(agreed.results[0]).toContain("Screenshot");
});

test("output is bounded, and a timeout ends the process group", async () => {
	const run = await onMac(runtime(), [mac({ command: "list_apps" }), mac({ command: "drag", timeout_seconds: 1 })]);
	expect(run.results[0].length).toBeLessThan(60_000);
	expect(run.results[1]).toContain("Stopped after 1 s");
	expect(isRunning(childOf(run))).toBe(false);
});

test("cancelling ends the process group", async () => {
	let poll: NodeJS.Timeout;
	const onSession = (session) => {
		poll = setInterval(() => existsSync(join(session.sessionManager.getCwd(), "child")) && session.abort(), 200);
	};
	const run = await onMac(runtime(), [mac({ command: "drag" })], { onSession }).finally(() => clearInterval(poll));
	expect(isRunning(childOf(run))).toBe(false);
});

test("Python with only 0.2 installed names the way to get 0.1", async () => {
	const run = await onMac(runtime(), [mac({ code: "print(1)" })]);
	expect(run.results[0]).toContain("uvx --python 3.15 --from macos-harness==0.1.2");
});
