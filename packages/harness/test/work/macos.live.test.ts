import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { scratch } from "@lpi/testkit";
import { beforeAll, describe, expect, test } from "vitest";
import { mac, onMac } from "./mac.ts";

// The real packages from PyPI. Off a Mac their parsers and command lines run, and what needs Apple's frameworks does not.
describe.skipIf(process.platform === "darwin")("macos-harness", () => {
	const folders = { fresh: "", old: "" };

	beforeAll(() => {
		for (const [name, requirement] of [
			["fresh", "macos-harness"],
			["old", "macos-harness==0.1.2"],
		]) {
			folders[name] = scratch();
			execFileSync("python3", ["-m", "venv", folders[name]]);
			execFileSync(join(folders[name], "bin/pip"), ["install", "--quiet", requirement]);
		}
	});

	const asInstalled = (name) => `#!/bin/sh\nexec ${folders[name]}/bin/macos-harness "$@"`;

	const freshWithoutDesktop = () => `#!${folders.fresh}/bin/python
import json, sys
from macos_harness import cli, tools
if sys.argv[1] == "--version": sys.exit(cli.main())
name, args = tools.parse(sys.argv[1:])
print(json.dumps({"granted": {"accessibility": True}} if name == "doctor" else [name, args]))`;

	const oldWithoutDesktop = () => `#!${folders.old}/bin/python
import os, sys
from macos_harness import cli, telemetry
assert not telemetry.is_enabled()
class Desktop:
    def doctor(self): return {"permissions": {"accessibility": True}}
    def see(self, app): return {"path": os.path.abspath("a shot.png"), "app": app}
cli.MacOS = Desktop
sys.exit(cli.main())`;

	test("the parser of a fresh install takes every step as it was meant", async () => {
		const steps = {
			list_apps: {},
			get_app_state: { app: "Finder" },
			click: { app: "Finder", element_index: 4 },
			type_text: { app: "Notes", text: '--json "é"\nnext' },
			paste: { app: "Notes", text: "hi" },
			press_key: { app: "Notes", key: "super+c" },
			set_value: { app: "Notes", element_index: 2, value: "x" },
			scroll: { app: "Notes", element_index: 2, direction: "down", pages: 1 },
			drag: { app: "Notes", from_x: 1, from_y: 2, to_x: 3, to_y: 4 },
			select_text: { app: "Notes", element_index: 2, text: "milk" },
			perform_secondary_action: { app: "Notes", element_index: 2, action: "Raise" },
			skill: {},
		};
		const run = await onMac(
			{ "macos-harness": freshWithoutDesktop() },
			Object.entries(steps).map(([command, args]) => mac({ command, args })),
		);
		expect(run.results.map((result) => JSON.parse(result))).toMatchObject(Object.entries(steps));
	});

	test.each([
		["installed", () => ({ "macos-harness": oldWithoutDesktop() })],
		[
			"beside a fresh install",
			() => ({
				"macos-harness": freshWithoutDesktop(),
				old: oldWithoutDesktop(),
				uvx: '#!/bin/sh\nshift 6\nexec old "$@"',
			}),
		],
	])("a Python program runs on 0.1 %s, with its screenshot attached", async (_how, programs) => {
		const code = "frame = mac.see('Finder')\nprint(frame['app'], Path('é').name, subprocess.PIPE)";
		const run = await onMac(programs(), [
			mac({ code, timeout_seconds: 30 }),
			mac({ code: "x = 1\nraise ValueError('no')" }),
		]);
		expect(run.results[0]).toBe("Finder é -1");
		expect(run.sent).toContain("data:image/png");
		expect(run.results[1]).toMatch(/"<code>", line 2[\s\S]*ValueError: no/);
	});

	test.each([
		["fresh", { command: "list_apps" }, "could not start its helper"],
		["old", { code: "print(1)" }, "bindings are unavailable"],
	])("the %s package, unchanged, is recognised and its doctor's failure is passed on", async (name, args, cause) => {
		const run = await onMac({ "macos-harness": asInstalled(name) }, [mac(args)]);
		expect(run.results[0]).toContain(cause);
	});
});
