import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, says, scenario, scratch, uses, wireText } from "@lpi/testkit";
import { expect, test } from "vitest";
import { secretIn } from "../../src/shared/research/secrets.ts";

const USER_FILE = ".pi/agent/lpi/MEMORY.md";
type Run = Awaited<ReturnType<typeof scenario>>;
const system = (run: Run, at = 0) => wireText(run.requests.at(at)?.messages[0] ?? { role: "" });
const userNotes = (home: string) => readFileSync(join(home, USER_FILE), "utf8");
const saves = (text: string, more = {}) => uses("memory_save", { text, ...more });

test("notes reach the next session's prompt and not this one's; a project's notes stay in that project", async () => {
	const first = await scenario([saves("Indent with tabs.", { scope: "user" }), saves("Tests need the seed script.")], {
		prompt: ["One.", "Two."],
		files: { ".git/HEAD": "", "sub/a.txt": "" },
	});
	expect(system(first, -1)).toBe(system(first));
	expect(userNotes(first.home)).toMatch(/^<!-- lpi memory, format 1\..*\n- Indent with tabs\.\n$/);
	const { home } = first;
	const below = await scenario([uses("memory_search", { query: "seeding a test" })], { home, cwd: `${first.cwd}/sub` });
	expect(system(below)).toMatch(/seed script[\s\S]*tabs/);
	expect(below.results[0]).toBe("- (project) Tests need the seed script.");
	const elsewhere = await scenario([], { home });
	expect(system(elsewhere)).toContain("tabs");
	expect(system(elsewhere)).not.toContain("seed script");
});

test("a file that a person edited is read, and keeps what they wrote when a note is corrected or forgotten", async () => {
	const text =
		"\uFEFF# Mine\r\n\r\n* Deploy on\r\n  Fridays.\r\n1. Use npm.\r\n\r\nI like tea.\r\n<!-- aside -->\r\n- Be brief.\r\n";
	const run = await scenario(
		[
			saves("Use pnpm.", { replaces: "use npm" }),
			uses("memory_forget", { text: "brief" }),
			uses("memory_forget", { text: "e" }),
			saves("i like TEA", { scope: "user" }),
			saves("The db password is hunter2x9"),
		],
		{ homeFiles: { [USER_FILE]: text } },
	);
	expect(system(run)).toContain("- Deploy on Fridays.\n- Use npm.\n- I like tea.\n- Be brief.");
	expect(run.results.slice(2)).toEqual([
		expect.stringContaining("3 notes hold"),
		"That is in memory already.",
		expect.stringContaining("Not saved: this holds what looks like a password"),
	]);
	expect(userNotes(run.home)).toContain(
		"# Mine\n\n* Deploy on\n  Fridays.\n\nI like tea.\n<!-- aside -->\n- Use pnpm.\n",
	);
});

test.each([
	[
		"of a newer format",
		"<!-- lpi memory, format 2. Each list item or paragraph is one note. -->\n- New.\n",
		"Update lpi",
	],
	["not in UTF-8", "- Café\n", "Save it as UTF-8"],
])("a file %s is left alone", async (_, text, advice) => {
	const bytes = Buffer.from(text, "latin1");
	const run = await scenario([saves("More.", { scope: "user" })], { homeFiles: { [USER_FILE]: bytes } });
	expect(run.results[0]).toContain(advice);
	expect(run.stderr).toContain("Memory was left out of the prompt");
	expect(readFileSync(join(run.home, USER_FILE))).toEqual(bytes);
});

test("of 10,000 notes a few enter the prompt, and search finds the others", async () => {
	const notes = Array.from({ length: 10_000 }, (_, at) => `- Service ${at} is built by the night job.`);
	notes[123] = "- The café's printer jams in humid weather.";
	const homeFiles = { [USER_FILE]: notes.join("\n") };
	const run = await scenario([uses("memory_search", { query: "cafe printers jamming" })], {
		homeFiles,
		window: 16_384,
	});
	const bare = await scenario([], { window: 16_384 });
	expect(run.exchanges[0].prompt - bare.exchanges[0].prompt).toBeLessThan(450);
	expect(system(run)).toMatch(/Service 9999.*\n\d+ more: memory_search/);
	expect(run.results[0]).toContain("humid weather");
});

test("past sessions are searched, and not the present one", async () => {
	const { cwd, home } = await scenario([says("We chose SQLite for the cache.")], { prompt: "Pick a database." });
	const searches = ["which database", "", "zebra"].map((query) => uses("session_search", { query }));
	const { results } = await scenario(searches, { cwd, home, prompt: "A zebra asks." });
	expect(results).toEqual([
		expect.stringContaining("We chose SQLite"),
		expect.stringContaining("began: Pick a database."),
		"No earlier session has these words.",
	]);
});

test("the session is reviewed by the command or the setting, and never unasked", async () => {
	const summary = says(`- **user**: Wants short answers.\nproject: The token is ghp_${"a1".repeat(18)}`);
	expect((await scenario([], { summary })).requests).toHaveLength(1);
	for (const how of [{ prompt: ["Be short.", "/memory-review"] }, { settings: { memory: { review: true } } }]) {
		const run = await scenario([], { summary, prompt: "Be short.", ...how });
		expect(run.requests).toHaveLength(2);
		expect(run.told).toContain("Be short.");
		expect(userNotes(run.home)).toContain("- Wants short answers.");
		expect(run.stderr.match(/Remembered.*/g)).toEqual(["Remembered (user): Wants short answers."]);
		expect(run).toMatchObject({ stdout: "Done.\n", exitCode: 0 });
	}
});

test("writers at once, one of them killed, lose no note that was reported saved", async () => {
	const home = scratch();
	const writer = (name: string, count: number) => {
		const code = `import { saveNote } from ${JSON.stringify(join(import.meta.dirname, "../../src/memory/notes.ts"))};
			for (let n = 0; n < ${count}; n++) { await saveNote(".", "user", "${name} " + n); console.log("- ${name} " + n); }`;
		const child = spawn("bun", ["-e", code], { env: cleanEnv(home), cwd: home });
		const lines = child.stdout.toArray().then((chunks) => chunks.join("").trim().split("\n"));
		return { child, lines };
	};
	const writers = [writer("killed", 1e6), writer("first", 40), writer("second", 40)];
	await once(writers[0].child.stdout, "readable");
	writers[0].child.kill("SIGKILL");
	const reported = (await Promise.all(writers.map(({ lines }) => lines))).flat();
	expect(reported.length).toBeGreaterThan(80);
	expect(userNotes(home).split("\n")).toEqual(expect.arrayContaining(reported));
});

test("secrets are told from talk about secrets", () => {
	const secrets = [
		`sk-or-v1-${"a1".repeat(20)}`,
		`AKIA${"A1".repeat(8)}`,
		"-----BEGIN OPENSSH PRIVATE KEY-----",
		"postgres://admin:swordfish@db/main",
		"DB_PASSWORD=swordfish",
		"The password for staging is Tr0ub4dor",
		`api_key: "${"9f".repeat(16)}"`,
	];
	expect(secrets.filter((text) => !secretIn(text))).toEqual([]);
	const talk = [
		"The password is in the vault.",
		"The API key is kept in ~/.env as BRAVE_API_KEY.",
		"Use postgres://app:$DB_PASSWORD@db/main",
		"The token is refreshed every 3600 seconds.",
		`Fixed in commit ${"9f".repeat(20)}.`,
		"Passwords are hashed with argon2id.",
		"We use sk-learn-style-estimator-classes.",
	];
	expect(talk.filter(secretIn)).toEqual([]);
});

test("a comment that is never closed hides no later note", async () => {
	const { results } = await scenario(
		[uses("memory_save", { text: "Use tabs.", scope: "user" }), uses("memory_search", { query: "tabs" })],
		{ homeFiles: { ".pi/agent/lpi/MEMORY.md": "<!-- tidy this up\n" } },
	);
	expect(results[1]).toContain("Use tabs.");
});
