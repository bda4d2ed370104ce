import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reads, says, scenario, uses, wireText, writes } from "@lpi/testkit";
import { qwenTokens } from "@lpi/testkit/meter";
import { expect, test } from "vitest";

const skill = (name: string, front = "", body = `The ${name} method.`) =>
	`---\nname: ${name}\ndescription: About ${name}.\n${front}\n---\n${body}\n`;
const mine = (name: string, front?: string, body?: string) => ({
	[`.pi/agent/skills/${name}/SKILL.md`]: skill(name.split("/").at(-1) ?? "", front, body),
});
type Run = Awaited<ReturnType<typeof scenario>>;
const section = (run: Run) => /<skills>[\s\S]*<\/skills>/.exec(wireText(run.requests[0].messages[0]))?.[0] ?? "";
const times = (text: string, part: string) => text.split(part).length - 1;

test("the bundled skills take at most 110 tokens until one is needed", async () => {
	const run = await scenario([]);
	expect(section(run)).toContain("deep-research: ");
	expect((await qwenTokens())(section(run)).length).toBeLessThanOrEqual(110);
	expect(run.told).not.toContain("<skill");
});

test("a user's skill is appended once a session, with its folder, also after --continue", async () => {
	const homeFiles = mine("ship", "Triggers: deploy, go live");
	const first = await scenario([], { homeFiles, prompt: ["Deploy it.", "Go live now."] });
	expect(first.requests[0].messages.slice(1).map(wireText).join("\n")).toMatch(/Deploy it\.[\s\S]*The ship method/);
	expect(first.told).toContain(`folder is ${first.home}/.pi/agent/skills/ship;`);
	const second = await scenario([], { cwd: first.cwd, home: first.home, args: ["--continue"], prompt: "Deploy." });
	expect(times(second.told, "The ship method")).toBe(1);
});

test("a skill saved with a BOM and CRLF routes, and /skill:name does not get it twice", async () => {
	const text = `\uFEFF${skill("ship", "triggers: [deploy]").replaceAll("\n", "\r\n")}`;
	const homeFiles = { ".pi/agent/skills/ship/SKILL.md": text };
	for (const prompt of ["deploy", "/skill:ship deploy"]) {
		expect(times((await scenario([], { homeFiles, prompt })).told, "The ship method")).toBe(1);
	}
});

test("a user's skill replaces the bundled one, and another platform's is left out", async () => {
	const homeFiles = { ...mine("prime", "triggers: where were we"), ...mine("far", "platform: aix\ntriggers: where") };
	const run = await scenario([], { homeFiles, prompt: "Where were we?" });
	expect(run.told).toContain("The prime method");
	expect(run.told).not.toMatch(/LATEST|far method/);
	expect(section(run)).not.toContain("far");
});

test("/skill:name loads a bundled skill in a headless run", async () => {
	const run = await scenario([], { prompt: "/skill:prime where were we" });
	expect(run.told).toMatch(/^<skill name="prime"[\s\S]*<\/skill>\n\nwhere were we$/);
	expect(times(run.told, "<skill ")).toBe(1);
});

test("--no-skills leaves the bundled skills out", async () => {
	const run = await scenario([], { args: ["--no-skills"], prompt: "Where were we?" });
	expect(section(run) + run.told).toBe("Where were we?");
});

test("a skill too long for the window is cut, and says where the rest is", async () => {
	const homeFiles = mine("long", "triggers: deploy", "Take care with each step. ".repeat(5000));
	const run = await scenario([], { homeFiles, prompt: "Deploy.", window: 8192 });
	expect(run.exitCode).toBe(0);
	expect(run.told).toMatch(/Read the rest of .*long\/SKILL.md/);
});

test("a pack is one line, lists its folder, and loads one specialist", async () => {
	const names = ["cut", "grade", "mix", "title", "encode"];
	const homeFiles = Object.assign(
		{ "library/crawl/SKILL.md": skill("crawl"), "library/parse/SKILL.md": skill("parse") },
		mine("scraping", "pack: ~/library"),
		...names.map((name) => mine(`video/${name}`)),
	);
	const load = (name: string) => uses("skill", { name });
	const run = await scenario(["video", "video/mix", "scraping", "scraping/crawl", "nope"].map(load), { homeFiles });
	expect(section(run)).toMatch(/^video: 5 skills: /m);
	expect(section(run)).not.toMatch(/About (cut|crawl)/);
	expect(run.results[0]).toContain("grade: About grade.");
	expect(run.results[1]).toContain("The mix method");
	expect(run.results[2]).toContain("crawl: About crawl.\nparse: About parse.");
	expect(run.results[3]).toContain("The crawl method");
	expect(run.results[4]).toContain('There is no skill "nope"');
	expect(run.told).not.toMatch(/The (grade|parse) method/);
});

test("a handoff written in one run is found by the next", async () => {
	const files = { "handoff/LATEST.md": "My own note." };
	const first = await scenario([uses("handoff_write", { text: "Next: port the lexer." }), says("Saved.")], {
		files,
		prompt: "Let's wrap up.",
	});
	expect(first.told).toContain("handoff_write");
	const notes = readdirSync(join(first.cwd, "handoff")).filter((name) => /^\d{4}-\d\d-\d\d-\d{6}/.test(name));
	expect(notes.map((name) => first.file(`handoff/${name}`))).toContain("My own note.");

	const second = await scenario(
		[
			({ messages }) => reads(/handoff\/LATEST\.md/.exec(JSON.stringify(messages))?.[0] ?? ""),
			({ messages }) => reads(/handoff\/\d\S+\.md/.exec(wireText(messages[messages.length - 1]))?.[0] ?? ""),
		],
		{ cwd: first.cwd, home: first.home, prompt: "Where were we?" },
	);
	expect(second.results[1]).toContain("Next: port the lexer.");
});

const GATED = "triggers: deploy\ngates:\n  - cat {dir}/SKILL.md > gate-ran";
const change = writes("a.txt", "a");

test.each([
	["the router", "Deploy.", () => []],
	["/skill:name", "/skill:ship", () => []],
	["the skill tool", "Go.", () => [uses("skill", { name: "Ship" })]],
	["reading it", "Go.", () => [reads("~/.pi/agent/skills/ship/SKILL.md")]],
])("a skill that is loaded by %s brings its gates", async (_, prompt, steps) => {
	const run = await scenario([...steps(), change], { homeFiles: mine("ship", GATED), prompt });
	expect(run.file("gate-ran")).toContain("The ship method");
});

test("a skill's gates hold after --continue, and not before it is loaded", async () => {
	const { cwd, home, file } = await scenario([change], { homeFiles: mine("ship", GATED) });
	expect(file("gate-ran")).toBeUndefined();
	await scenario([], { cwd, home, prompt: "Deploy." });
	rmSync(join(cwd, "gate-ran"), { force: true });
	await scenario([writes("b.txt", "b")], { cwd, home, args: ["--continue"] });
	expect(file("gate-ran")).toBeDefined();
});

test("a project's skill runs its gates only when the project is trusted", async () => {
	const path = ".pi/skills/ship/SKILL.md";
	const ran = async (...args: string[]) =>
		(await scenario([reads(path), change], { files: { [path]: skill("ship", GATED) }, prompt: "Deploy.", args })).file(
			"gate-ran",
		);
	expect(await ran()).toBeUndefined();
	expect(await ran("--no-approve", "--skill", path)).toBeUndefined();
	expect(await ran("--approve")).toBeDefined();
});

test.each([
	["description: Use when: shipping\ngates: npm test", "not YAML"],
	["description: Ship.\ngates:\n  - {dir}/check.sh", "not YAML"],
	["description: Ship.\ngates:\n  - grep -q status: ok out.txt", "in quotes"],
	["gates: npm test", "with a description"],
])("a headless run does not go on without the gates of a skill with %j", async (front, cause) => {
	const run = await scenario([], { homeFiles: { ".pi/agent/skills/ship/SKILL.md": `---\n${front}\n---\nShip.` } });
	expect([run.exitCode, run.requests.length]).toEqual([2, 0]);
	expect(run.stderr).toMatch(new RegExp(`ship/SKILL.md cannot be used: .*${cause}`));
});

test("a broken skill without gates is named once, also in a pack, and the run goes on", async () => {
	const broken = "triggers:\n  - * site";
	const homeFiles = { ...mine("ship", broken), ...mine("video"), ...mine("video/cut", broken) };
	const load = uses("skill", { name: "video" });
	const run = await scenario([load], { homeFiles, prompt: ["One.", "Two."] });
	expect(run.exitCode).toBe(0);
	expect(["ship", "cut"].map((name) => times(run.stderr, `${name}/SKILL.md cannot be used`))).toEqual([1, 1]);
});

test("each line of a block of gates is a gate", async () => {
	const homeFiles = mine("ship", "triggers: deploy\ngates: |\n  test -f missing\n  true");
	expect((await scenario([change], { homeFiles, prompt: "Deploy." })).exitCode).not.toBe(0);
});

test("the user is told when an untrusted project's skill has gates", async () => {
	const { stderr } = await scenario([], { files: { ".pi/skills/ship/SKILL.md": skill("ship", GATED) } });
	expect(stderr).toMatch(/gates in .*ship\/SKILL.md do not apply/);
});
