import { adaptHistory } from "@lpi/models/families/history";
import { familyOf } from "@lpi/models/families/table";
import { effortFor, LEVELS, profileOf, recommendedSampling } from "@lpi/models/families/traits";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const served = (id, facts = {}) => ({ id, loaded: true, window: 8192, windowSource: "", ...facts });

test.each([
	["Qwen3-8B-Q4_K_M.gguf", "qwen3"],
	["qwen3:8b", "qwen3"],
	["Qwen3-0.6B", "qwen3"],
	["qwen3.5:9b", "qwen3.5"],
	["Qwen_Qwen3.6-35B-A3B", "qwen3.6"],
	["unsloth/Qwen3.8-27B-GGUF", "qwen3.8"],
	["qwen3-coder:30b", "qwen-coder"],
	["Qwen3-4B-Instruct-2507", "qwen-instruct"],
	["Qwen3-4B-Thinking-2507", "qwq"],
	["QwQ-32B", "qwq"],
	["Qwen3.6-27B-Thinking-Distill", "qwen3.6"],
	["qwen38-27b", "qwen3.8"],
	["Qwen3-Coder-Next-Q4_K_M", "qwen-coder-next"],
	["ornith-1.0-9b-64k", "ornith"],
	["openai/gpt-oss-20b", "gpt-oss"],
	["GLM-4.7-Flash", "glm"],
	["gemma-3-4b-it", "gemma"],
	["gemma4:e4b", "gemma4"],
	["Devstral-Small-2", "devstral"],
	["ministral-3:8b", "mistral"],
	["llama3.2:3b", undefined],
])("%s is of the family %s", (id, name) => expect(familyOf({ id })?.name).toBe(name));

describe("traits", () => {
	test("an alias is known by the checkpoint behind it", () => {
		expect(profileOf(served("prod", { origin: "openai/gpt-oss-120b" })).thinking).toBe("always");
	});

	test("the template outranks the name, and the user outranks both", () => {
		const model = served("Qwen3.8-27B", { template: "{{ raise_exception('roles must alternate') }} tool_calls" });
		expect(profileOf(model)).toMatchObject({ thinking: "none", efforts: [], strictTurns: true });
		expect(profileOf(model, { thinking: "switch" }).thinking).toBe("switch");
		expect(profileOf(served("devstral", { template: "{% if enable_thinking %}" }))).toMatchObject({
			thinking: "switch",
			strictTurns: false,
		});
	});

	test("every level maps to an effort that the template takes", () => {
		const { efforts } = profileOf(
			served("x", { template: "{% if reasoning_effort not in ('xhigh', 'medium', 'low') %}" }),
		);
		expect(LEVELS.map((level) => effortFor(level, efforts))).toEqual([
			"low",
			"low",
			"medium",
			"xhigh",
			"xhigh",
			"xhigh",
		]);
	});

	test("the maker's sampling follows thinking, and leaves the server's own settings alone", () => {
		const model = served("qwen3:8b", { ownSampling: ["top_k", "min_p"] });
		expect(recommendedSampling(model, profileOf(model), true)).toEqual({ temperature: 0.6, top_p: 0.95 });
		expect(recommendedSampling(model, profileOf(model), false)).toEqual({ temperature: 0.7, top_p: 0.8 });
	});
});

describe("a history", () => {
	const histories = fc.array(fc.constantFrom("user", "assistant", "system", 1, 2, 3), { maxLength: 12 }).map((steps) =>
		steps.flatMap((step, at) => {
			if (typeof step === "string") return { role: step, content: `<${at}>` };
			const ids = Array.from({ length: step }, (_, index) => `call-${at}-${index}`);
			const tool_calls = ids.map((id) => ({ id, type: "function", function: { name: "read", arguments: "{}" } }));
			const results = ids.map((id, index) => ({ role: "tool", tool_call_id: id, content: `<${at}.${index}>` }));
			return [{ role: "assistant", content: `<${at}>`, tool_calls }, ...results];
		}),
	);
	const quirks = fc.record(
		Object.fromEntries(
			["systemRole", "callsAsText", "shortCallIds", "oneCallPerTurn"].map((name) => [name, fc.boolean()]),
		),
	);
	const said = (messages) =>
		JSON.stringify(messages)
			.match(/<[\d.]+>/g)
			?.sort() ?? [];

	test("meets a strict template's rules, and loses nothing that was said", async () => {
		await fc.assert(
			fc.property(histories, quirks, (history, quirk) => {
				const adapted = adaptHistory(history, profileOf(served("x"), { ...quirk, strictTurns: true }));
				const rest = adapted.slice(adapted[0].role === "system" && quirk.systemRole ? 1 : 0);
				const turns = rest.filter(({ role, tool_calls }) => role !== "tool" && !tool_calls).map(({ role }) => role);
				expect(turns).toEqual(turns.map((_, index) => (index % 2 ? "assistant" : "user")));
				expect(said(adapted)).toEqual(said(history));
				const ids = adapted.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
				expect(adapted.flatMap(({ tool_call_id }) => tool_call_id ?? [])).toEqual(ids);
				if (quirk.shortCallIds) for (const id of ids) expect(id).toMatch(/^[a-z\d]{9}$/);
				if (quirk.oneCallPerTurn) expect(adapted.filter(({ tool_calls }) => tool_calls)).toHaveLength(ids.length);
			}),
		);
	});

	test("for gpt-oss has no tags of the template's, and no text beside a thought and a call", () => {
		const tool_calls = [{ id: "a", type: "function", function: { name: "read", arguments: "{}" } }];
		const history = [
			{ role: "user", content: "Go." },
			{ role: "assistant", content: "Reading.", reasoning_content: "Hmm.", tool_calls },
			{ role: "tool", tool_call_id: "a", content: "x" },
			{ role: "assistant", content: "It has <|channel|>final<|message|> in it." },
		];
		const adapted = adaptHistory(history, profileOf(served("gpt-oss-20b")));
		expect(adapted[1]).toMatchObject({ content: "", reasoning_content: "Hmm.\n\nReading.", tool_calls });
		expect(adapted[3].content).toBe("It has <channel>final<|message|> in it.");
	});

	test("is only appended to when a user message follows a tool result", () => {
		const traits = profileOf(served("devstral"));
		const call = { id: "a", type: "function", function: { name: "read", arguments: "{}" } };
		const history = [
			{ role: "user", content: "Go." },
			{ role: "assistant", tool_calls: [call] },
			{ role: "tool", tool_call_id: "a", content: "x" },
		];
		expect(adaptHistory([...history, { role: "user", content: "On." }], traits).slice(0, 3)).toEqual(
			adaptHistory(history, traits),
		);
	});
});
