import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { edits, reads, runs, says, scenario, scratch, wireText, writes } from "@lpi/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { namedFiles } from "../../src/recovery/tiny/named.ts";
import { askForFile, fileInReply } from "../../src/recovery/tiny/whole-file.ts";

const HOSTS = "localhost\nexample.com\n";
const RIGHT = `${HOSTS}example.org\n`;
const TASK = {
	summary: false,
	model: "Qwen3-1.7B.gguf",
	prompt: "Add example.org to hosts.txt.",
	files: { "hosts.txt": HOSTS },
};
const GATED = { ...TASK, args: ["--gate", "grep -x example.org hosts.txt || ! echo The host is missing."] };
const miss = edits("hosts.txt", "example.org", "example.org");
const block = (text) => says(`Here it is:\n\n\`\`\`\n${text}\`\`\`\n\nThat adds the host.`);
const hadTools = ({ requests }) => requests.map(({ tools }) => Boolean(tools?.length));
const question = ({ messages }) => wireText(messages.at(-1));

describe("a tiny model that cannot drive the tools", () => {
	test("is asked for the whole file alone after a failed edit, and for its answer once the gate passes", async () => {
		const run = await scenario([miss, block(RIGHT), says("I added the host.")], GATED);
		expect(hadTools(run)).toEqual([true, false, false]);
		expect(run.requests[1].messages).toHaveLength(2);
		expect(question(run.requests[1])).toContain(`hosts.txt now holds:\n\`\`\`\n${HOSTS}`);
		expect([run.file("hosts.txt"), run.stdout.trim(), run.exitCode]).toEqual([RIGHT, "I added the host.", 0]);
	});

	test("goes back to the whole conversation for the next prompt, and blames no cache miss on the server", async () => {
		const run = await scenario([miss, block(RIGHT), says("I added the host.")], {
			...GATED,
			prompt: [TASK.prompt, "What does it list?"],
			args: [...GATED.args, "--mode", "json"],
		});
		expect(hadTools(run)).toEqual([true, false, false, true]);
		expect(run.results.at(-1)).toBe("Written.");
		expect(run.stdout).not.toContain("cache-miss");
	});

	test("starts again from the text that it spoilt, and hears why the gate failed", async () => {
		const spoil = edits("hosts.txt", "localhost", "example.net");
		const run = await scenario([spoil, says("Done."), block(`${HOSTS}other\n`), block(RIGHT)], GATED);
		expect(question(run.requests[3])).toMatch(/localhost\nexample.com\n`.*The host is missing/s);
		expect([run.file("hosts.txt"), run.exitCode]).toEqual([RIGHT, 0]);
	});

	test("does not take back what someone else changed meanwhile", async () => {
		const meanwhile = (_request, { cwd }) => {
			writeFileSync(join(cwd, "hosts.txt"), "theirs\n");
			return says("Done.");
		};
		const run = await scenario(
			[edits("hosts.txt", "localhost", "x"), meanwhile, block("theirs\nexample.org\n")],
			GATED,
		);
		expect(run.file("hosts.txt")).toBe("theirs\nexample.org\n");
	});

	test("does not write over a change that was made while it answered", async () => {
		const slow = (_request, { cwd }) => {
			writeFileSync(join(cwd, "hosts.txt"), "theirs\n");
			return block(RIGHT);
		};
		expect((await scenario([miss, slow], TASK)).file("hosts.txt")).toBe("theirs\n");
	});

	test("keeps the file's BOM and line ends", async () => {
		const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
		const run = await scenario([miss, block(RIGHT)], { ...TASK, files: { "hosts.txt": saved(HOSTS) } });
		expect(run.file("hosts.txt")).toBe(saved(RIGHT));
	});

	test("never has a reply written that drops part of the file, and does not end well on one", async () => {
		const run = await scenario(block("example.org\n"), TASK);
		expect(run.stderr).toContain("it left out localhost, com");
		expect([run.file("hosts.txt"), run.exitCode]).toEqual([HOSTS, 4]);
	});

	test("never exits with 0 while the gate fails", async () => {
		const run = await scenario(block(`${HOSTS}example.net\n`), GATED);
		expect(run.file("hosts.txt")).toContain("example.net");
		expect(run.exitCode).toBe(3);
	});

	test("has the file written that it only talked about", async () => {
		const code = "console.log(3);\n";
		const prompt = "Write a Node.js script that counts the users in users.json. It is the new file count.js.";
		const run = await scenario([block(code), block(code)], { ...TASK, prompt, files: { "users.json": "[]" } });
		expect([run.file("count.js"), run.file("users.json"), run.stdout.trim()]).toEqual([code, "[]", "Done."]);
	});

	test("leaves no stray file in place of the one that the task orders", async () => {
		const run = await scenario([writes("count.txt", "3"), block("3;\n")], { ...TASK, prompt: "Create count.js." });
		expect([run.file("count.txt"), run.file("count.js")]).toEqual([undefined, "3;\n"]);
	});

	test("cannot change the file that the task spares", async () => {
		const run = await scenario([reads("test.js"), writes("test.js", ""), block(RIGHT)], {
			...TASK,
			prompt: `${TASK.prompt} Do not change test.js.`,
			files: { ...TASK.files, "test.js": "check();" },
		});
		expect([run.file("test.js"), run.file("hosts.txt")]).toEqual(["check();", RIGHT]);
	});

	test("with no gate, is stopped before it spoils the file, and the run says that nothing checked it", async () => {
		const run = await scenario([miss, block(RIGHT), edits("hosts.txt", "localhost", "x")], TASK);
		expect(run.stderr).toContain("Nothing shows that the change is right");
		expect([run.file("hosts.txt"), run.exitCode]).toEqual([RIGHT, 4]);
	});

	test("may change the file again once it has run something", async () => {
		const run = await scenario([miss, block(RIGHT), runs("true"), edits("hosts.txt", "localhost", "x")], TASK);
		expect([run.file("hosts.txt"), run.exitCode]).toEqual(["x\nexample.com\nexample.org\n", 0]);
	});

	test("keeps its tools when the gate passes and a named file is still unchanged", async () => {
		const run = await scenario([miss, block(RIGHT)], {
			...GATED,
			prompt: "Add example.org to hosts.txt, and update notes.md.",
			files: { ...TASK.files, "notes.md": "Hosts" },
		});
		expect(hadTools(run)).toEqual([true, false, true]);
	});

	test("is asked for the file when its own command keeps failing", async () => {
		const check = runs("echo Wrong host.; false");
		const run = await scenario([edits("hosts.txt", "localhost", "x"), check, check, block(RIGHT)], TASK);
		expect(run.file("hosts.txt")).toBe(RIGHT);
	});

	test("is not believed when it says done right after its change has crashed", async () => {
		const after = (check) =>
			scenario([edits("hosts.txt", "localhost", "x"), runs(check), says("Done."), block(RIGHT)], TASK);
		expect((await after("echo hosts.txt:1: bad host; false")).file("hosts.txt")).toBe(RIGHT);
		expect((await after("grep -q absent hosts.txt")).file("hosts.txt")).toBe("x\nexample.com\n");
	});

	test("keeps its tools when the gate passed from the start, since that shows nothing", async () => {
		const run = await scenario([miss, block(RIGHT)], { ...TASK, args: ["--gate", "true"] });
		expect(hadTools(run)).toEqual([true, false, true]);
	});

	test("is held to the permissions", async () => {
		const blocked = (rule) => ({ ...TASK, settings: { permissions: { block: [rule] } } });
		const unread = await scenario([says("Done.")], blocked("read(hosts.txt)"));
		expect(JSON.stringify(unread.requests)).not.toContain("example.com");
		const unwritten = await scenario([says("Done."), block(RIGHT)], blocked("write(hosts.txt)"));
		expect(hadTools(unwritten)[1]).toBe(false);
		expect(unwritten.file("hosts.txt")).toBe(HOSTS);
	});
});

test.for([
	["a larger model", [miss], { model: "Qwen3-8B.gguf" }],
	["calls that work", [reads("hosts.txt"), edits("hosts.txt", "com\n", "com\nexample.org\n")], GATED],
	["a large file", [miss], { files: { "hosts.txt": HOSTS.repeat(200) } }],
	["a file that is not UTF-8", [miss], { files: { "hosts.txt": Buffer.from("café\n", "latin1") } }],
	["a question about a file", [block(HOSTS)], { prompt: "What does hosts.txt hold?" }],
	["a call for a plan", [block(RIGHT)], { prompt: "Add example.org to hosts.txt, but just tell me how." }],
	["a question to the user", [says("At the top or at the end?")], {}],
	["a finding that nothing needs to change", [reads("hosts.txt"), says("It is there already.")], {}],
	["a run without write", [says("I cannot.")], { args: ["--tools", "read"] }],
])("no whole file is asked for after %s", async ([, script, options]) => {
	const run = await scenario(script, { ...TASK, ...options });
	expect(hadTools(run)).not.toContain(false);
	expect(run.exitCode).toBe(0);
});

test.for([
	["Fix the sum in a.js. `node test.js` checks it. Do not change test.js.", { wanted: ["a.js"], spared: ["test.js"] }],
	["Fix a.js, and don't forget to update test.js", { wanted: ["a.js", "test.js"] }],
	["Fix a.js. Do not change the exports of a.js.", { wanted: ["a.js"] }],
	["Fix the bug described in notes.md.", { wanted: [] }],
	["Add tests for a.js.", { wanted: [] }],
	["Write a summary of notes.md.", { wanted: [] }],
	["Create a Node.js module src/b.js that sets module.exports.", { wanted: ["src/b.js"], ordered: "src/b.js" }],
	["Write a script that generates out.csv from a.js.", { wanted: ["out.csv"] }],
	["Create b.txt in the docs folder.", { wanted: [] }],
	["Add example.org and https://example.com/c.js to notes.md", { wanted: ["notes.md"] }],
])("the files of %j", ([request, expected]) => {
	const cwd = scratch({ "a.js": "", "test.js": "", "notes.md": "" });
	const { wanted, spared, ordered } = namedFiles(request, cwd, []);
	const short = (target) => target && relative(cwd, target);
	const found = { wanted: wanted.map(short), spared: spared.map(short), ordered: short(ordered) };
	expect(found).toEqual({ spared: [], ...expected });
});

test.for([
	["Fix a.js so that test.js passes.", "node test.js", ["a.js"]],
	["Fix a.js.", "node a.js", ["a.js"]],
	["Fix what test.js finds.", "node test.js", []],
])("the file of %j with the gate %j", ([request, gate, expected]) => {
	const cwd = scratch({ "a.js": "", "test.js": "" });
	expect(namedFiles(request, cwd, [gate]).wanted).toEqual(expected.map((name) => join(cwd, name)));
});

test.for([
	["a block that was cut off", "```\nlocalhost\nexample.com\nexam", { failure: "it had no whole code block." }],
	["prose", "Add the line to the file.", { failure: "it had no whole code block." }],
	["an inner fence", `\`\`\`\n${RIGHT}\`\`\`sh\nls\n\`\`\`\nmore\n\`\`\``, { failure: "it had no whole code block." }],
	["the same text", `\`\`\`\n${HOSTS}\`\`\``, { failure: "it changed nothing." }],
	["before and after", `\`\`\`\n${HOSTS}\`\`\`\nbecomes\n\`\`\`\n${RIGHT}\`\`\``, { content: RIGHT }],
	["a title line", `\`\`\`\n# hosts.txt\n${RIGHT}\`\`\``, { content: RIGHT }],
	["a command first", `\`\`\`sh\necho ${RIGHT}\`\`\`\n\`\`\`\n${RIGHT}\`\`\``, { content: RIGHT }],
])("a reply with %s", ([, reply, expected]) => {
	expect(fileInReply(reply, { name: "hosts.txt", original: HOSTS }, "")).toEqual(expected);
});

test("any text that is given back as it was shown comes out whole", async () => {
	const line = fc.oneof(fc.stringMatching(/^[ \ta-z#>*{}`-]{0,12}$/), fc.constant("```js\nx\n```"));
	const text = fc.array(line).map((lines) => `start\n${lines.join("\n")}\nend\n`);
	await fc.assert(
		fc.property(text, (original) => {
			const found = fileInReply(
				askForFile({ task: "Task", name: "a.md", original }),
				{ name: "a.md", original: "" },
				"",
			);
			expect(found).toEqual({ content: original });
		}),
	);
});
