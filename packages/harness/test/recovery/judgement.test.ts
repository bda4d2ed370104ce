import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asToolCall, repairCalls } from "../../src/recovery/calls.ts";
import { announcesStep } from "../../src/recovery/intent.ts";
import { findLeak } from "../../src/recovery/leaks.ts";
import { watchRepetition } from "../../src/recovery/repetition.ts";

const [string, number] = [{ type: "string" }, { type: "number" }];
const object = (required, optional = {}, more = {}) => ({
	type: "object",
	properties: { ...required, ...optional },
	required: Object.keys(required),
	...more,
});
const tools = Object.entries({
	read: object({ path: string }, { offset: number, limit: number }),
	write: object({ path: string, content: string }),
	edit: object({ path: string, edits: { type: "array", items: object({ oldText: string, newText: string }) } }),
	bash: object({ command: string }, { timeout: number }),
	use: object({ tool: string }, { args: { type: "object" } }),
	task: object({ prompt: string }, { agent: string }),
	todo_add: object({ text: string }),
	web_search: object(
		{ query: string },
		{ sites: { type: "array", items: string }, safe: { type: "boolean" }, age: { type: "string", enum: ["day"] } },
		{ additionalProperties: false },
	),
}).map(([name, parameters]) => ({ name, parameters }));

describe("names and arguments", () => {
	const repair = (name, args, known = tools) => {
		const given = asToolCall({ name, args });
		const [call] = repairCalls([given], { tools: known, ids: new Set() }, () => "", false).calls;
		return call === given ? "untouched" : call.argumentsError ? "refused" : [call.name, call.arguments];
	};
	const read = ["read", { path: "a" }];
	const edit = ["edit", { path: "a", edits: [{ oldText: "x", newText: "y" }] }];
	const search = ["use", { tool: "web_search", args: { query: "q" } }];

	test.each([
		["Read", { Path: "a" }, read],
		["functions.read<|channel|>commentary", { path: "a" }, read],
		["<function=read>", { path: "a", offset: null }, read],
		["functions.read:0", { arguments: '{"path": "a"}' }, read],
		["read_file", [{ absolute_path: "a" }], read],
		["read", "a", read],
		["read", { path: "  a\r\n  " }, read],
		["read", { file: "a", start_line: "10", end_line: 19 }, ["read", { path: "a", offset: 10, limit: 10 }]],
		["Edit", { file_path: "a", old_string: "x", new_string: "y" }, edit],
		["str_replace_editor", { command: "str_replace", path: "a", old_str: "x", new_str: "y" }, edit],
		["edit", { path: "a", edits: "{'old_text': 'x', 'new_text': 'y'}" }, edit],
		["write", { path: "a", content: ["x", "y"] }, ["write", { path: "a", content: "x\ny" }]],
		["write", { path: "a.json", content: ["x"] }, ["write", { path: "a.json", content: '[\n  "x"\n]' }]],
		["write", { path: "a", content: null }, ["write", { path: "a" }]],
		["write", { path: "a", content: "x", append: true }, "refused"],
		["container.exec", { cmd: ["bash", "-lc", "ls | wc"] }, ["bash", { command: "ls | wc" }]],
		["shell", { command: ["echo", "a b; c"] }, ["bash", { command: "echo 'a b; c'" }]],
		["bash", { command: "make", cwd: "my dir" }, ["bash", { command: "cd 'my dir' || exit\nmake" }]],
		["Task", { task: "Look.", subagent_type: "Explore" }, ["task", { prompt: "Look.", agent: "Explore" }]],
		["todo_add", { title: "Test" }, ["todo_add", { text: "Test" }]],
		["list_dir", { path: "$(x)" }, ["bash", { command: "ls -Ap '$(x)'" }]],
		[
			"WebSearch",
			{ query: 42, sites: "a.org", safe: "True", age: "Day", n: 1 },
			["web_search", { query: "42", sites: ["a.org"], safe: true, age: "day" }],
		],
		["use", { tool: "web_search", args: '{"query": "q"}' }, search],
		["use", { tool: "web_search(query)", query: "q" }, search],
		["use", { name: "WebSearch", arguments: { q: "q" } }, search],
		["use", { tool: "read_file", args: { file_path: "a" } }, read],
		["read", { path: "a", why: "to see" }, "untouched"],
		["write", { path: "a", content: '{"a": 1,}', text: "b" }, "untouched"],
		["edit", { path: "a", edits: '[{"oldText": "x", "newText": "half of' }, "untouched"],
		["use", { tool: "help", args: { tool: "web_search" } }, "untouched"],
		["constructor", { path: "a" }, "untouched"],
		[...search, "untouched"],
	])("%s %j", (name, args, expected) => expect(repair(name, args)).toEqual(expected));

	test("no repair leads to a tool that is switched off", () => {
		expect(repair("shell", { command: "ls" }, tools.slice(0, 1))).toBe("untouched");
		expect(repair("list_dir", {}, tools.slice(0, 1))).toBe("untouched");
	});

	test("whatever the model sends, the history gets an object, a plain name and an id of its own", async () => {
		const name = fc.oneof(fc.constantFrom(...tools.map((tool) => tool.name)), fc.string());
		const key = fc.constantFrom("path", "content", "edits", "command", "tool", "args", "input", "toString");
		const args = fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.oneof(name, fc.jsonValue())));
		await fc.assert(
			fc.property(fc.array(fc.record({ name, arguments: args, id: fc.constantFrom("", "a") })), (given) => {
				const { calls } = repairCalls(given, { tools, ids: new Set() }, () => "", false);
				for (const call of calls) expect(`${call.name} ${JSON.stringify(call.arguments)}`).toMatch(/^[\w-]+ \{/);
				expect(new Set(calls.map(({ id }) => id).filter(Boolean)).size).toBe(calls.length);
			}),
		);
	});
});

describe("calls in text", () => {
	const bare = '{"name": "read", "arguments": {"path": "a"}}';
	const call = `<tool_call>\n${bare}\n</tool_call>`;
	const count = (text, request = "Fix package.json.", isThought = false) =>
		findLeak(text, { request, tools }, isThought)?.calls.length;

	test.each([
		[`Let me look.${call}`, 1],
		[`Ich lese die Datei.\n${call}\n${call}`, 2],
		[`First this:\n${call}\nAnd then:\n${call}`, 2],
		[`${call}\nThe file has been read.`, 1],
		[`I'll read the example file:\n${call}`, 1],
		[`\`\`\`json\n${bare}\n\`\`\``, 1],
		[`\`\`\`xml\n${call}\n\`\`\``, 1],
		[`I will read it now.\n\n${bare}`, 1],
		[`${bare}\n${bare}`, 2],
		[`Sure.\n${call}\nThe file has been read.`, 1],
		[`The parser is at fault.\n${call}`, 1],
		[bare.slice(0, -4), 0],
		[`${call}\n${call.slice(0, -20)}`, 0],
		[`Let me check the syntax of the config:\n${call}`, 1],
		[`Let me see what the file contains:\n${call}`, 1],
		[`I need to understand the format first:\n${call}`, 1],
		[`This looks like a typo.\n\n${call}`, 1],
		[`The best fix would be a new parser.\n${call}`, 1],
		[`I'll create an example config.\n${call}`, 1],
		[`The file is not known yet.\n\n${bare}`, 1],
		['<tool_call>\nread(path="a")\n</tool_call>', 0],
		["Reading.\n<tool_call>\n<function=re", 0],
		["Let me read it.\n</tool_call>", 0],
		["<tool_call>", 0],
	])("%j is meant", (text, calls) => expect(count(text)).toBe(calls));

	test.each([
		"Create a JSON config in app.json.",
		"Make it so, then fix the endpoint to return JSON.",
		"Fix how the parser reads tool calls in Qwen's format.",
	])("%j asks for work, not for the text of a call", (request) => {
		expect([count(bare, request), count(call, request)]).toEqual([1, 1]);
	});

	test.each([
		[`Let me show you the syntax:\n${call}`],
		[`Let me write an example call:\n${call}`],
		[`This is what a call looks like.\n${call}`],
		[`Here is the format.\n${call}`],
		[`I won't run this.\n${call}`],
		[bare, "Write a JSON call that reads a.txt."],
		[call, "Fix nothing. Show me an example tool call, and don't run anything."],
		[`The JSON is below.\n\n${bare}`],
		["<tool_call> is the tag that starts one."],
		["It ends with </tool_call>"],
		["The format is:\n<tool_call>\n...\n</tool_call>"],
		["Qwen has tags.\n<tool_call>\n...\n</tool_call>\nThe server reads them."],
		["Done.\n```\n<tool_call>\n...\n</tool_call>\n```"],
		[`For example:\n${call}`],
		[`Here is how Qwen does it:\n${call}`],
		[`Qwen uses tags.\n${call}\nThe server parses them.`],
		[`A call looks like this:\n${call}\n${call}`],
		[`Qwen writes\n${call}\nand the server parses it.`],
		[`The log shows:\n${call}`],
		[`I'll run this:\n${call}\nShall I go ahead?`],
		[`Here it is:\n\`\`\`json\n${bare}\n\`\`\``],
		[`Indented:\n\n    ${call.replaceAll("\n", "\n    ")}`],
		['{"name": "Ada", "arguments": {"path": "a"}}'],
		['{"name": "read", "version": "1.0.0"}'],
		['{"name": "read", "parameters": {"type": "object", "properties": {}}}'],
		[bare, "Reply with a JSON object that has a name and arguments."],
		[bare, "Describe the step as JSON."],
		[call, "Show me what a tool call looks like."],
		[`I could do ${call} but it is not needed.`, "Go.", true],
		[`Maybe ${call}`, "Go.", true],
	])("%j is left alone", (...given) => expect(count(...given)).toBeUndefined());

	test("of a thought, only the last call counts", () => {
		expect(count(`Try ${call}\nNo, wrong file. I'll read the other.\n${call}`, "Go.", true)).toBe(1);
	});
});

describe("announcements", () => {
	test.each([
		"Now I will run the tests.",
		"The bug is in parse(). Let me fix it.",
		"Great! Next, I’ll update `src/a.ts` to match",
		"I need to check the config first.",
		"Let me read the file. This will show the cause.",
		"Let me check if the tests pass.",
		"Now writing the file...",
		"Jetzt schreibe ich die Datei:",
		"让我查看一下这个文件。",
		"I'll run the tests:\n```bash\nnpm test\n```",
		"Why does it fail? Let me check the log.",
		"I'll append the line now. One moment.",
		"I will do the following:\n1. Read a.ts\n2. Fix it",
		"Ahora voy a escribir el archivo.",
		"Ich werde jetzt die Tests ausführen.",
	])("%j is one", (text) => expect(announcesStep(text, "Fix it.")).toBe(true));

	test.each([
		"Done. Let me know if you need more.",
		"Let me check. The answer is 42.",
		"Which file should I change?",
		"Is it a.ts or b.ts? Then I'll fix it.",
		"I'll update the docs too if you want.",
		"Once you confirm, I will delete them.",
		"I'll leave the rest as it is.",
		"I will not run that.",
		"Understood. I'll use tabs from now on.",
		"OK, I'll use pnpm.",
		"You should now run the tests.",
		"Please paste the error:",
		'The last line is "Now I will run the tests."',
		"Let me write it as a function:\n```js\nconst f = () => 1;\n```",
		"To start it, run:\n```bash\nnpm start\n```",
		"Next steps:\n- Let's add a cache",
		"Running the tests takes 3 s.",
		"If you agree, I will:\n1. Read a.ts\n2. Fix it",
		"I'll list the changes:\n- a.ts\n- b.ts",
		"Ahora voy a esperar tu respuesta.",
	])("%j ends the turn", (text) => expect(announcesStep(text, "Fix it.")).toBe(false));

	test.each([
		["What would you do first? Don't run anything.", false],
		["Refactor a.ts, but don't start yet.", false],
		["Translate: Ich werde die Datei lesen.", false],
		["Fix the parser, but don't run the migrations.", true],
		["Add the route without starting the server. Do not change anything else.", true],
		["Translate README.md into French.", true],
	])("after %j an announcement is a fault: %s", (request, expected) => {
		expect(announcesStep("I will read the file.", request)).toBe(expected);
	});
});

describe("a stream that repeats itself", () => {
	const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
	const paragraph = lines(30, (n) => `Thought number ${n * n} goes here.`);
	const CASES = [
		["thought", "Wait, I should check again. ".repeat(120), true],
		["thought", "等等，我再想想。".repeat(400), true],
		["text", `Fine so far. ${"لحظة، دعني أتحقق. ".repeat(300)}`, true],
		["text", "!".repeat(5000), true],
		["thought", paragraph.repeat(12), true],
		["thought", lines(400, (n) => `${n}. I should check the file once more.`), true],
		["text", '<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>\n'.repeat(100), true],
		["text", `\`\`\`\n${"0, ".repeat(15_000)}`, true],
		["thought", paragraph.repeat(2), false],
		["thought", lines(2000, (n) => `x=${n}: ${n * n}`), false],
		["text", lines(2000, (n) => `| row ${n} of the table of results | passed |`), false],
		["text", `The map:\n\`\`\`\n${"0, 0, 0\n".repeat(2000)}\`\`\``, false],
		["text", `<function=write>\n<parameter=content>\n${"the same row\n".repeat(5000)}`, false],
	];

	test.each(CASES.map((row, index) => [index, ...row]))(
		"case %i is judged the same in any chunks",
		async (_, kind, text, loops) => {
			await fc.assert(
				fc.property(fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 1 }), (sizes) => {
					const watch = watchRepetition(kind);
					let [at, turn, verdict] = [0, 0, false];
					while (at < text.length) {
						const end = at + sizes[turn++ % sizes.length];
						[verdict, at] = [watch(text.slice(at, end)), end];
					}
					expect(verdict).toBe(loops);
				}),
				{ numRuns: 8 },
			);
		},
	);
});
