import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJsonValues } from "../../src/dialects/json.ts";
import { holdsCallMarkup, scan } from "../../src/dialects/scan.ts";
import { splitThought } from "../../src/dialects/thoughts.ts";

const json = JSON.stringify;
const each = (args, write) => Object.entries(args).map(([key, value]) => write(key, value));
const xml = (name, args) =>
	`<function=${name}>\n${each(args, (key, value) => `<parameter=${key}>\n${value}\n</parameter>\n`).join("")}</function>`;
const glm = (args) =>
	each(args, (key, value) => `<arg_key>${key}</arg_key>\n<arg_value>${value}</arg_value>`).join("\n");

const FORMATS = {
	"Qwen XML": (name, args) => `<tool_call>\n${xml(name, args)}\n</tool_call>`,
	"Qwen XML without its opening tag": (name, args) => `${xml(name, args)}\n</tool_call>`,
	"Qwen JSON": (name, args) => `<tool_call>\n${json({ name, arguments: args })}\n</tool_call>`,
	"Qwen JSON without its opening tag": (name, args) => `${json({ name, arguments: args })}\n</tool_call>`,
	"a JSON list": (name, args) => `<tool_call>${json([{ name, arguments: args }])}</tool_call>`,
	"JSON in a function tag": (name, args) => `<function=${name}>${json(args)}</function>`,
	GLM: (name, args) => `<tool_call>${name}\n${glm(args)}\n</tool_call>`,
	"GLM without its opening tag": (name, args) => `${name}${glm(args)}</tool_call>`,
	Devstral: (name, args) => `[TOOL_CALLS]${name}[ARGS]${json(args)}`,
	"older Mistral": (name, args) => `[TOOL_CALLS]${json([{ name, arguments: args, id: "abcdefghi" }])}`,
	harmony: (name, args) => `<|channel|>commentary to=${name} <|constrain|>json<|message|>${json(args)}<|call|>`,
	"harmony, recipient first": (name, args) =>
		`<|start|>assistant to=${name}<|channel|>commentary json<|message|>${json(args)}<|call|>`,
	Gemma: (name, args) =>
		`<|tool_call>call:${name}{${each(args, (key, value) => `${key}:<|"|>${value}<|"|>`)}}<tool_call|>`,
	"LM Studio": (name, args) => `[TOOL_REQUEST]${json({ name, arguments: args })}[END_TOOL_REQUEST]`,
	"bare JSON": (name, args) => json({ name, parameters: args }),
};

const callsIn = (text) => scan(text).flatMap(({ calls }) => calls);
const PIECES = [
	'"',
	"'",
	"\\",
	"\n",
	"\t",
	"{",
	"}",
	"]",
	",",
	":",
	"```",
	"<b>",
	"</think>",
	"é",
	"漢",
	"😀",
	" ",
	"a",
];
const content = fc.array(fc.constantFrom(...PIECES), { maxLength: 20 }).map((pieces) => pieces.join(""));

describe.each(Object.entries(FORMATS))("%s", (_, write) => {
	test("any values come back as they were written, for several calls after prose", async () => {
		await fc.assert(
			fc.property(fc.array(content, { minLength: 1, maxLength: 3 }), (contents) => {
				const calls = contents.map((text) => ({ name: "write", args: { path: "a.txt", content: text } }));
				expect(callsIn(`Writing.\n${calls.map(({ name, args }) => write(name, args)).join("\n")}`)).toEqual(calls);
			}),
		);
	});

	test("a call that is cut off anywhere is whole or absent", async () => {
		await fc.assert(
			fc.property(content, (text) => {
				const args = { path: "a.txt", content: text };
				const written = write("write", args);
				for (let end = 0; end < written.length; end++) {
					for (const call of callsIn(written.slice(0, end))) expect(call.args).toEqual(args);
				}
			}),
			{ numRuns: 30 },
		);
	});

	test("a quoted call is no call", () => {
		const written = write("read", { path: "a" });
		expect(callsIn(`So:\n\`\`\`\n${written}\n\`\`\`\n`)).toEqual([]);
		expect(callsIn(written.replace(/^/gm, "> "))).toEqual([]);
		expect(callsIn(`Use \`${written.replaceAll("\n", "")}\` here.`)).toEqual([]);
	});

	test("a megabyte of content is read", () => {
		const args = { content: 'const a = "b";\n'.repeat(70_000) };
		expect(callsIn(write("write", args))[0].args.content === args.content).toBe(true);
	});
});

test("a value may hold a whole call of the same format", () => {
	const args = { path: "formats.md", content: `Like so:\n${FORMATS["Qwen XML"]("read", { path: "a" })}\nThat is all.` };
	expect(callsIn(FORMATS["Qwen XML"]("write", args))).toEqual([{ name: "write", args }]);
});

test("an XML value may lack its end tag", () => {
	const text = "<function=write>\n<parameter=path>\na\n<parameter=content>\nhi\n</function>";
	expect(callsIn(text)).toEqual([{ name: "write", args: { path: "a", content: "hi" } }]);
});

test("a closing tag makes up for a missing brace", () => {
	expect(callsIn('<tool_call>{"name":"read","arguments":{"path":"a"}\n</tool_call>')[0].args).toEqual({ path: "a" });
});

test("an unescaped quote never shortens a value", () => {
	expect(callsIn('[TOOL_CALLS]write[ARGS]{"path":"a","content":"end = "}" + rest"}')).toEqual([]);
});

test("markup is told from a mention of its tag", () => {
	expect(holdsCallMarkup(FORMATS.GLM("read", { path: "a" }))).toBe(true);
	expect(holdsCallMarkup("The <tool_call> tag and [TOOL_CALLS] open a call, with to=you {maybe}.")).toBe(false);
});

// Anything slower than linear would not finish.
test.each([
	"<tool_call>",
	'{"name":"\n',
	"`",
	"```\n",
	" ",
	"\n",
	"<function=a>\n<parameter=b>",
	"to=a",
	"a",
	"[\n",
	"</think> ",
])("a megabyte of %j holds no call", (piece) => {
	const text = piece.repeat(1e6 / piece.length);
	expect(callsIn(text)).toEqual([]);
	expect(callsIn(`<tool_call>${text}`)).toEqual([]);
	expect(splitThought(`<think>${text}`)).toBeDefined();
});

describe("broken JSON", () => {
	test("valid JSON is read as JSON.parse reads it, and no shorter start of it is read at all", async () => {
		await fc.assert(
			fc.property(fc.dictionary(content, fc.oneof(content, fc.jsonValue({ maxDepth: 2 }))), (value) => {
				const text = json(value);
				expect(parseJsonValues(text)).toEqual([JSON.parse(text)]);
				for (let end = 1; end < text.length; end++) expect(parseJsonValues(text.slice(0, end))).toBeUndefined();
			}),
		);
	});

	test.each([
		["{'a': 'it\\'s', 'b': True, 'c': None,}", { a: "it's", b: true, c: null }],
		["{'a': 'don't'}", { a: "don't" }],
		['{a: 1 "b": "x" "c": [1,2,]}', { a: 1, b: "x", c: [1, 2] }],
		['{"a": "one\ntwo\t\\d+"}', { a: "one\ntwo\t\\d+" }],
		['{"a": "print("x", "y")"}', { a: 'print("x", "y")' }],
		['{"a": "d = {"k": "v", "j": "w"}"}', { a: 'd = {"k": "v", "j": "w"}' }],
		['```json\n{"a": 1}}\n```', { a: 1 }],
		['{"a": 1}\n</tool_call>', { a: 1 }],
	])("%s", (text, value) => expect(parseJsonValues(text)).toEqual([value]));

	test.each([
		'{"a": "b}}\n</tool_call>',
		'{"a": "s.split(",")"}',
		'{"a": rm -rf}',
		'{"a": 1} and more',
		'{"a": [1, ...]}',
	])("%s is beyond repair", (text) => expect(parseJsonValues(text)).toBeUndefined());
});

describe("thinking markup", () => {
	test.each([
		"<think>\nHm.\n</think>\n\nYes.",
		"Hm.\n</think>\n\nYes.",
		"Hm.</think>Yes.",
		"Hm.</think> Yes.",
		"Hm. </think> Yes.",
		"Yes.\n<think>\nHm.\n</think>",
		"[THINK]Hm.[/THINK]Yes.",
		"<|channel>thought\nHm.<channel|>Yes.",
		"<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Yes.<|return|>",
	])("%j", (text) => expect(splitThought(text)).toEqual({ thought: "Hm.", answer: "Yes." }));

	test.each([
		["First.\n<think>Hm.</think>\nSecond.", "First.\n\nSecond."],
		["<think>A</think>First.<think>B</think> Second.<think>C</think>", "First. Second."],
	])("a thought inside %j takes none of the answer with it", (text, answer) => {
		expect(splitThought(text)?.answer).toBe(answer);
	});

	test.each([
		"The closing tag is </think>",
		"It ends with </think>\nand then answers.",
		"The tags are: <think> and </think>.",
		"It writes <think>its thought</think>\nfirst.",
		"Qwen ends a thought with </think> and then answers.",
		"Strip `</think>` first.",
		"Like so:\n```\n<think>\nHm.\n</think>\n```",
		"It wraps thoughts in <think>...</think> tags.",
		FORMATS["Qwen XML"]("write", { content: "a\n</think>\nb" }),
	])("%j is left alone", (text) => expect(splitThought(text)).toBeUndefined());
});
