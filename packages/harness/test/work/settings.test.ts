import { launch, says, scenario, scratch, serveModel } from "@lpi/testkit";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { splitFlags } from "../../src/shared/flags.ts";
import { loadSettings } from "../../src/shared/settings/load.ts";

function load({ user = "", project = "", trusted = true }) {
	vi.stubEnv("PI_CODING_AGENT_DIR", scratch({ "lpi.json": user }));
	return loadSettings(scratch({ ".pi/lpi.json": project }), trusted);
}
afterEach(() => vi.unstubAllEnvs());

describe("lpi.json", () => {
	test("a project's values win, and its lists add to the user's", () => {
		const { settings } = load({
			user: { gates: ["a"], gateRounds: 1, features: { web: false } },
			project: { gates: ["b"], gateRounds: 2, features: { undo: false } },
		});
		expect(settings).toMatchObject({
			gates: ["a", "b"],
			gateRounds: 2,
			features: { web: false, undo: false, shell: true },
		});
	});

	test("an untrusted project can only forbid more", () => {
		const project = {
			server: "http://127.0.0.1:1",
			gates: ["x"],
			features: { permissions: false },
			permissions: { allow: ["sudo"], block: ["make"] },
		};
		const { settings, withheld } = load({ project, trusted: false });
		expect(settings).toEqual(load({ user: { permissions: { block: ["make"] } } }).settings);
		expect(Object.keys(withheld)).toEqual(["server", "gates", "features", "permissions"]);
	});

	test("reads the same as people save and type it", () => {
		const typed = '\ufeff{\r\n\t// ours\r\n\t"Gates": "npm test",\r\n\r\n\t"gate_rounds": 2,\r\n}\r\n';
		expect(load({ user: typed }).settings).toEqual(load({ user: { gates: ["npm test"], gateRounds: 2 } }).settings);
	});

	test.each([
		['{"gaets": []}', '"gaets" is not a setting'],
		['{"features": {"shel": false}}', '"features.shel" is not a setting'],
		['{"gateRounds": "many"}', '"gateRounds" must be integer'],
		['{"gates": ["a"], "Gates": ["b"]}', '"gates" is set twice'],
		['{"gates": ["a"], "gates": ["b"]}', '"gates" is set twice'],
		['{\n"gates": [\n', "line 3"],
		["[]", "one JSON object"],
	])("%s is refused with the cause", (user, cause) => {
		expect(() => load({ user })).toThrow(cause);
	});

	test("a bad file is exit 2, names itself and sends nothing", async () => {
		const run = await scenario([], { settings: { gaets: [] } });
		expect(run).toMatchObject({ exitCode: 2, requests: [] });
		expect(run.stderr).toContain(".pi/agent/lpi.json");
	});

	test("a trusted project's file names the server for the whole team", async () => {
		const team = await serveModel(() => says("From the team's server."));
		const run = await launch(["--approve", "-p", "hi"], { cwd: scratch({ ".pi/lpi.json": { server: team.url } }) });
		team.close();
		expect(run.stdout).toBe("From the team's server.\n");
	});
});

describe("flags", () => {
	test("take units, repeat, and leave the rest to pi", () => {
		const argv = [
			"--context",
			"32K",
			"--timeout=1.5m",
			"--gate",
			"a",
			"--trace",
			"-p",
			"hi",
			"--gate=b=c",
			"--",
			"--yes",
		];
		expect(splitFlags(argv)).toEqual({
			flags: { context: 32_768, timeout: 90, gates: ["a", "b=c"], trace: true, yes: false },
			rest: ["-p", "hi", "--", "--yes"],
		});
	});

	test("--model is lpi's only when it names a file", () => {
		expect(splitFlags(["--model", "./m.gguf"]).flags.gguf).toMatch(/^\/.*m\.gguf$/);
		expect(splitFlags(["--model", "m.gguf"]).rest).toEqual(["--model", "m.gguf"]);
	});

	test("any gate comes through word for word, wherever it stands", async () => {
		const words = fc.array(fc.stringMatching(/^[a-z ]+$/));
		await fc.assert(
			fc.property(
				words,
				fc.string().filter((text) => text.trim() !== ""),
				words,
				(before, gate, after) => {
					expect(splitFlags([...before, `--gate=${gate}`, ...after])).toMatchObject({
						flags: { gates: [gate] },
						rest: [...before, ...after],
					});
				},
			),
		);
	});
});
