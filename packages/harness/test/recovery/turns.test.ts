import {
	calls,
	deltaFrame,
	fails,
	frame,
	openStream,
	reads,
	runs,
	says,
	scenario,
	streams,
	thinks,
	together,
	writes,
} from "@lpi/testkit";
import { describe, expect, test } from "vitest";

const xml = (name, args) =>
	`<tool_call>\n<function=${name}>\n${Object.entries(args)
		.map(([key, value]) => `<parameter=${key}>\n${value}\n</parameter>\n`)
		.join("")}</function>\n</tool_call>`;
const tagged = (name, args) => `<tool_call>\n${JSON.stringify({ name, arguments: args })}\n</tool_call>`;
const HI = { path: "a.txt", content: "hi" };
const JSON_MODE = { args: ["--mode", "json"] };

const recoveries = (run) =>
	run.events().flatMap(({ entry }) => (entry?.data?.kind?.startsWith("recovery.") ? [entry.data.kind.slice(9)] : []));
const pastCalls = (run) => run.requests.at(-1).messages.flatMap((message) => message.tool_calls ?? []);
const rawCall = (call) => deltaFrame({ tool_calls: [{ type: "function", ...call }] });

/** Streams the same delta until the client hangs up. */
const endless = (delta) => ({
	raw(response) {
		const timer = setInterval(() => response.write(deltaFrame(delta())), 2);
		openStream(response).on("close", () => clearInterval(timer));
	},
});

describe("a turn that can be repaired runs, with one notice", () => {
	test.each([
		["leaked-call", says(`Writing.\n${xml("write", HI)}`)],
		["leaked-call", thinks(`I should write it.\n${tagged("write", HI)}`)],
		["leaked-call", says(`<|channel|>commentary to=functions.write<|message|>${JSON.stringify(HI)}<|call|>`)],
		["arguments", calls("Write_File", "{'file_path': 'a.txt', content: 'hi',}")],
		["arguments", calls("use", { tool: "write", args: JSON.stringify(HI) })],
		[
			"arguments",
			streams(
				rawCall({ index: 0 }),
				rawCall({ index: 1, function: { name: "write", arguments: JSON.stringify(HI) } }),
				deltaFrame({}, "tool_calls"),
			),
		],
		["unparsed", fails(500, `Failed to parse input at pos 12: ${tagged("write_file", HI)}`)],
		[
			"unparsed",
			streams(
				deltaFrame({ content: "Now." }),
				frame({ error: { code: 500, message: `Failed to parse input at pos 4: ${xml("write", HI)}` } }),
			),
		],
	])("%s, case %#", async (kind, reply) => {
		const run = await scenario([reply], JSON_MODE);
		expect(run.file("a.txt")).toBe("hi");
		expect(recoveries(run)).toEqual([kind]);
		expect(pastCalls(run)).toEqual([
			{ id: expect.stringMatching(/./), type: "function", function: { name: "write", arguments: JSON.stringify(HI) } },
		]);
		expect(run.requests).toHaveLength(2);
		expect(run.exitCode).toBe(0);
	});

	test("leaked values are typed by the schema, and the server's cache still holds the prompt", async () => {
		const run = await scenario(
			[says(xml("write", { path: "n", content: "007" }) + xml("read", { path: "a", offset: 2 }))],
			{ files: { a: "x\ny\n" } },
		);
		expect(run.file("n")).toBe("007");
		expect(pastCalls(run)[1].function.arguments).toBe('{"path":"a","offset":2}');
		expect(run.exchanges[1].prompt - run.exchanges[1].prefilled).toBeGreaterThanOrEqual(run.exchanges[0].prompt - 4);
	});

	test("a leaked call passes the same hooks as any other", async () => {
		const files = { "no.js": 'export default (pi) => pi.on("tool_call", () => ({ block: true, reason: "Vetoed." }));' };
		const run = await scenario([says(xml("write", HI))], { files, args: ["-e", "./no.js"] });
		expect(run.results).toEqual(["Vetoed."]);
		expect(run.file("a.txt")).toBeUndefined();
	});

	test("think tags stay out of the answer", async () => {
		const run = await scenario([says("Private musing.\n</think>\n\nIt is 42.")]);
		expect(run.stdout).toBe("It is 42.\n");
	});
});

test("good turns are left alone", async () => {
	const example = `It is written so:\n\`\`\`\n${xml("write", HI)}\n\`\`\`\nShall I run it?`;
	const rows = "the same row\n".repeat(1000);
	const polls = Array(8).fill(runs("echo x >> count; wc -l < count"));
	const run = await scenario(
		[writes("rows", rows), ...polls, { ...thinks(`I might ${tagged("write", HI)}`), ...says(example) }],
		JSON_MODE,
	);
	expect(recoveries(run)).toEqual([]);
	expect([run.file("rows"), run.file("a.txt"), run.requests.length, run.exitCode]).toEqual([rows, undefined, 10, 0]);
});

describe("a turn that cannot be repaired is sent back, a bounded number of times", () => {
	const half = '{"path":"a.txt","content":"half of the fi';
	let index = 0;

	test.each([
		["empty", says(" \n"), 4],
		["only-thought", thinks("So that is the answer."), 4],
		["announced", says("Now I will write the file."), 4],
		["broken-call", says(`<tool_call>\n{"name":"write","arguments":${half}`), 4],
		["broken-call", streams(rawCall({ index: 0, id: "" }), deltaFrame({}, "tool_calls")), 4],
		["cut-call", calls("write", half), 4],
		["cut-call", { ...calls("write", half), finish: "length" }, 4],
		["cut-call", { ...says(xml("write", HI).slice(0, -30)), finish: "length" }, 4],
		["cut-text", { ...says("It all began"), finish: "length" }, 4],
		["unparsed", fails(500, `Failed to parse input at pos 0: <tool_call>\n{"name":"write","arguments":${half}`), 1],
		["stream-loop", endless(() => ({ reasoning_content: "Подождите, проверю ещё раз. " })), 4],
		[
			"stream-loop",
			endless(() => ({
				tool_calls: [{ index: index++, id: `c${index}`, function: { name: "write", arguments: JSON.stringify(HI) } }],
			})),
			4,
		],
	])("%s, case %#", async (kind, reply, exitCode) => {
		const run = await scenario(reply, { ...JSON_MODE, settings: { recovery: { retries: 2 } } });
		expect(recoveries(run)).toEqual([kind, kind]);
		expect([run.exitCode, run.requests.length, run.file("a.txt")]).toEqual([exitCode, 3, undefined]);
		for (const call of pastCalls(run)) expect(JSON.parse(call.function.arguments)).toEqual({});
	});

	test("work between bad turns starts the count again", async () => {
		const script = [1, 2, 3, 4, 5].flatMap((n) => [says(""), runs(`echo ${n}`)]);
		const run = await scenario([...script, says("It is 42.")]);
		expect(run).toMatchObject({ exitCode: 0, stdout: "It is 42.\n" });
	});

	test("the whole calls before one that was cut off run", async () => {
		const run = await scenario([{ ...together(writes("b", "b"), calls("write", half)), finish: "length" }]);
		expect([run.file("b"), run.file("a.txt"), run.exitCode]).toEqual(["b", undefined, 0]);
		expect(run.results[1]).toMatch(/^[^{]*cut off[^{]*$/);
	});

	test("both parts of an answer that was cut off reach the user", async () => {
		const run = await scenario([{ ...says("First half."), finish: "length" }, says("Second half.")]);
		expect(run).toMatchObject({ exitCode: 0, stdout: "First half.\n\nSecond half.\n" });
	});

	test("a reply that the server could not parse is first sampled again as it was", async () => {
		const run = await scenario([fails(500, "Failed to parse input at pos 3: <tool_call>\n<func"), says("Fine.")]);
		expect(run.requests[1].messages).toEqual(run.requests[0].messages);
		expect(run.exitCode).toBe(0);
	});

	test("invalid calls are told what is valid, and do not go on for ever", async () => {
		const run = await scenario((_, { turn }) => (turn % 2 ? calls(`tool${turn}`) : calls("edit", { path: `${turn}` })));
		expect(run.results[0]).toContain("edit takes {path, edits: [{oldText, newText}]}");
		expect(run.results[1]).toMatch(/no tool "tool1".*read/);
		expect([run.exitCode, run.requests.length]).toEqual([4, 8]);
	});
});

describe("calls that go round", () => {
	test.each([
		["one call", [runs("cat missing")], 5],
		["a failure that only takes another time", [runs('echo "1 failed in 0.$RANDOM s"; exit 1')], 5],
		["a cycle", [reads("a"), runs("false")], 10],
	])("%s: the model is told, and then the run ends", async (_, cycle, turns) => {
		const run = await scenario((_, { turn }) => cycle[turn % cycle.length], { files: { a: "a" } });
		expect(run.told).toContain("3 times with the same result. The task is: Do the task.");
		expect(run.stderr).toContain("The model is stuck");
		expect([run.exitCode, run.requests.length]).toEqual([4, turns]);
	});

	test("the warning carries a failing gate's output", async () => {
		const run = await scenario(runs("true"), { args: ["--gate", "echo expected $((6 * 7)); false"] });
		expect(run.told).toContain("expected 42");
		expect(run.exitCode).toBe(4);
	});

	test("a model that changes course finishes", async () => {
		const run = await scenario([...Array(4).fill(runs("false")), writes("a", "a"), runs("false")], JSON_MODE);
		expect(recoveries(run)).toEqual(["loop"]);
		expect(run.exitCode).toBe(0);
	});

	test("a test run that differs only in its timing is a loop, whatever its exit code", async () => {
		const run = await scenario(runs('echo "12 passed in 0.$RANDOM""s"'));
		expect([run.exitCode, run.requests.length]).toEqual([4, 5]);
	});

	test("waiting, and the same call for each new prompt, are no loops", async () => {
		const once = [runs("true"), says("Done.")];
		const run = await scenario([...Array(3).fill(runs("sleep 1.05")), ...once, ...once, ...once], {
			...JSON_MODE,
			prompt: ["A.", "B.", "C."],
		});
		expect(recoveries(run)).toEqual([]);
		expect(run.requests).toHaveLength(9);
	});
});

test("--trace prints each turn's calls, tokens and time on stderr", async () => {
	const run = await scenario([writes("a.txt", "hi")], { args: ["--trace"] });
	const { prompt, generated } = run.exchanges[0];
	expect(run.stderr).toMatch(
		new RegExp(`^turn 1: ${prompt} tokens in \\(0 cached\\), ${generated} out, [\\d.]+ s, write\\(a.txt\\)$`, "m"),
	);
	expect(run.stderr).toMatch(/write ok.*\nturn 2: .* stop\n/);
	expect(run.stdout).toBe("Done.\n");
});
