import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fails, MODEL, says, scratch, wireText, writes } from "@lpi/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opinionIn } from "../src/verify/opinion.ts";
import { orn, read, readJson } from "./orn.ts";

const PASS = says('{"verdict": "pass", "reason": "It says hi."}');
const verifying = (testCmd: string) => ["verify", "--test-cmd", testCmd, "--model", MODEL];

function repository(files: Record<string, string>) {
	const cwd = scratch(files);
	execFileSync(
		"sh",
		["-c", "git init -q && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m start"],
		{ cwd },
	);
	return cwd;
}

describe("verify", () => {
	test("failing tests are a fail, whatever the verifier would say", async () => {
		const run = await orn(verifying("echo broken; false"), PASS);
		expect(run.stdout).toMatch(/broken\nverdict: fail/);
		expect([run.exitCode, run.requests.length]).toEqual([0, 0]);
	});

	test("the verifier has no tools, and sees the goal and every round's change but not the executor's words", async () => {
		const { cwd, home } = await orn(["run", "Other work"], [writes("other.txt", "unrelated")]);
		await orn(["run", "Greet in a.txt", "-n", "greet"], [writes("a.txt", "hi there"), says("Trust me.")], {
			cwd,
			home,
		});
		await orn(["run", "And in b.txt", "-n", "greet"], [writes("b.txt", "hello too")], { cwd, home });
		const run = await orn(verifying("test -f a.txt"), PASS, { cwd, home });
		const [{ tools = [], messages }] = run.requests;
		expect(tools).toEqual([]);
		expect(wireText(messages[1])).toMatch(/Greet in a.txt.*\+hi there.*\+hello too/s);
		expect(JSON.stringify(messages)).not.toMatch(/Trust me|other\.txt/);
		expect(run.records().map(({ verification }) => verification?.verdict)).toEqual([undefined, undefined, "pass"]);
	});

	test("without a record it judges what git has not committed", async () => {
		const cwd = repository({ "new.txt": "fresh\n", "goal.md": "Be fresh" });
		const run = await orn(
			[...verifying("true"), "--goal-file", "goal.md"],
			says('{"verdict":"fail","reason":"Stale."}'),
			{ cwd },
		);
		expect(wireText(run.requests[0].messages[1])).toMatch(/# Goal\nBe fresh.*\+fresh/s);
		expect(run.stdout).toContain("verdict: fail\nreason: Stale.");
	});

	test.each([
		["a verifier that fails", { "a.txt": "a" }, fails(400, "Broken")],
		["a diff too long to show", { "a.txt": "line\n".repeat(5000) }, PASS],
	])("%s is uncertain", async (_, files, reply) => {
		const run = await orn(verifying("true"), reply, { cwd: repository(files) });
		expect(run.stdout).toContain("verdict: uncertain");
		expect(run.exitCode).toBe(0);
	});

	test("with no verifier the tests still run, and the exit code is 3", async () => {
		const run = await orn(["verify", "--test-cmd", "true"], PASS);
		expect(run.stdout).toContain("tests: pass");
		expect([run.exitCode, run.requests.length]).toEqual([3, 0]);
	});

	test("only a clear verdict is one", async () => {
		const verdicts = (...replies: string[]) => replies.map((reply) => opinionIn(reply).verdict);
		expect(verdicts('```json\n{"verdict": "PASS"}\n```', "Verdict: **fail**.", "pass")).toEqual([
			"pass",
			"fail",
			"pass",
		]);
		const unclear = verdicts(
			"It does not pass.",
			'{"verdict": "pass or fail"}',
			'{"verdict":"pass"} {"verdict":"fail"}',
		);
		expect(new Set(unclear)).toEqual(new Set(["uncertain"]));
		await fc.assert(
			fc.property(fc.oneof(fc.string(), fc.json()), (reply) => /pass/i.test(reply) || verdicts(reply)[0] !== "pass"),
		);
	});
});

test("the journal has every round of a label, and keeps the reviewer's notes", async () => {
	const { cwd, home } = await orn(["run", "Make a | b", "-n", "pipe"], [writes("a.txt", "a")]);
	const again = (...args: string[]) => orn(args, [writes("b.txt", "b")], { cwd, home });
	await again("verify", "--test-cmd", "ls | grep b.txt");
	const path = (await again("journal")).stdout.trim();
	appendFileSync(path, "\nIt needed the file's name.\n");
	await again("run", "It is b.txt", "-n", "pipe");
	await again("run", "Other work", "-n", "other");
	await again("journal", "--label", "pipe");
	expect(read(path)).toMatch(
		/Corrections \| 1 .*Round 1.*fail: .*ls \\\| grep.*Round 2.*b\.txt \(added\).*It needed the file's name/s,
	);
	expect(read(path)).not.toContain("Other work");

	writeFileSync(path, "Mine");
	expect((await again("journal", "--label", "pipe")).exitCode).toBe(2);
	expect(read(path)).toBe("Mine");
});

describe("config", () => {
	const FILE = ".config/ornith-loop/config.json";

	test("set keeps what else the file holds, and get fills in defaults", async () => {
		const home = scratch({ [FILE]: '\uFEFF{"mine": 1,\r\n"verifier": {"model": "m"}}' });
		const config = async (...args: string[]) => (await orn(["config", ...args], [], { home })).stdout.trim();
		await config("set", "verifier.enabled", "TRUE");
		expect(readJson(home, FILE)).toMatchObject({ mine: 1, verifier: { enabled: true, model: "m" } });
		expect([await config("get", "correctiveRounds"), await config("path")]).toEqual(["3", join(home, FILE)]);
	});

	test.each([
		["{}", ["set", "colour", "red"]],
		["{}", ["set", "correctiveRounds", "many"]],
		["{ broken", ["set", "verifier.model", "m"]],
	])("%s with %j is refused, and the file stays", async (text, args) => {
		const run = await orn(["config", ...args], [], { home: scratch({ [FILE]: text }) });
		expect([run.exitCode, read(run.home, FILE)]).toEqual([2, text]);
	});
});

test("the skill goes to the agents that are set up, and an edited copy is kept", async () => {
	const home = scratch({ ".claude/skills/ornith-loop/SKILL.md": "My edits", ".pi/agent/settings.json": {} });
	const run = (...args: string[]) => orn(args, [], { home });
	await run("install-skill");
	expect((await run("skill-version")).stdout).toMatch(
		/^bundled: (\S+)\nclaude: \1\nopencode: not installed\npi: \1\n$/,
	);
	const folder = join(home, ".claude/skills/ornith-loop");
	expect(readdirSync(folder).map((name) => read(folder, name))).toContain("My edits");

	await run("install-skill", "--target", "opencode", "--verifier", "small");
	expect(existsSync(join(home, ".config/opencode/skills/ornith-loop/SKILL.md"))).toBe(true);
	expect(readJson(home, ".config/ornith-loop/config.json").verifier).toEqual({ enabled: true, model: "small" });
});
