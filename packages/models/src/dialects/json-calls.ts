import { type Dialect, isObject, type Parsed, skip, type WrittenCall } from "./dialect.ts";
import { readJson } from "./json.ts";

const NAME_KEYS = ["name", "tool", "tool_name", "function"];
const ARGS_KEYS = ["arguments", "parameters", "args", "input", "params"];
const ENVELOPE_KEYS = new Set([...NAME_KEYS, ...ARGS_KEYS, "type", "id", "index"]);

/** `strict` is for JSON that no tag marks as a call: it must have a name, arguments and nothing else. */
function callOf(value: unknown, strict: boolean): WrittenCall | undefined {
	if (!isObject(value)) return;
	if (isObject(value.function)) return callOf(value.function, strict);
	const nameKey = NAME_KEYS.find((key) => typeof value[key] === "string");
	const argsKey = ARGS_KEYS.find((key) => key in value);
	if (!nameKey || (strict && !(argsKey && Object.keys(value).every((key) => ENVELOPE_KEYS.has(key))))) return;
	const { [nameKey]: name, ...beside } = value;
	return { name: String(name), args: argsKey ? value[argsKey] : beside };
}

/** One `{"name", "arguments"}` object, or a list of them. */
export function readCalls(text: string, at: number, strict = false): Parsed | undefined {
	const read = readJson(text, at);
	if (!read) return;
	const listed = isObject(read.value) && read.value.tool_calls ? read.value.tool_calls : read.value;
	const calls = [listed].flat().map((value) => callOf(value, strict));
	return calls.length > 0 && calls.every((call) => call !== undefined) ? { calls, end: read.end } : undefined;
}

const NEXT_OBJECT = /[\s,;]*(?=\{)/y;

/**
 * JSON after a tag. Qwen3 and Hermes: `<tool_call>{…}</tool_call>`; SmolLM2 puts a list there. Older Mistral:
 * `[TOOL_CALLS][…]`. LM Studio: `[TOOL_REQUEST]{…}[END_TOOL_REQUEST]`. Llama: `<|python_tag|>{…}`.
 */
export const taggedJson: Dialect = {
	opening:
		/(?:<(?:tool_calls?|function_call|tools)>|<\|(?:python_tag|tool_call)\|>|\[TOOL_(?:CALLS|REQUEST)\])\s*(?:```(?:json)?\s*)?(?=\{|\[\s*\{)/,
	parse(text, at) {
		const all: Parsed = { calls: [], end: at };
		for (let from = at; text[from] === "{" || from === at; from = skip(NEXT_OBJECT, text, all.end)) {
			const parsed = readCalls(text, from);
			if (!parsed) return;
			all.calls.push(...parsed.calls);
			all.end = parsed.end;
		}
		return { ...all, end: skip(/[\s}]*(?:```\s*)?(?=<\/)/y, text, all.end) };
	},
};

/** A format whose opening holds the tool's name, and is followed by the arguments as JSON. */
const namedJson = (opening: RegExp): Dialect => ({
	opening,
	parse(text, at, [, name]) {
		const read = readJson(text, at);
		return read && { calls: [{ name, args: read.value }], end: read.end };
	},
});

/** Devstral and Ministral: `[TOOL_CALLS]read[ARGS]{…}`. */
export const mistral = namedJson(/\[TOOL_CALLS\]\s*([\w.-]+)(?:\[CALL_ID\]\w+)?(?:\[ARGS\]|(?=\{))/);

/** Gemma 4: `<|tool_call>call:read{path:<|"|>a<|"|>}<tool_call|>`. */
export const gemma = namedJson(/(?:<\|tool_call>\s*|^)call:([\w.-]+)(?=\{)/);

/** gpt-oss: `<|channel|>commentary to=functions.read <|constrain|>json<|message|>{…}<|call|>`, `to=` before or after. */
export const harmony = namedJson(
	/(?:<\|start\|>assistant ?)?(?:(?:<\|channel\|>)?(?:commentary|analysis) ?)?to=((?:functions|container)\.[\w.-]+|[\w.-]+(?= ?<\|))(?: |<\|\w+\|>|commentary|analysis|json|code){0,12}\s*(?=\{)/,
);

/** Llama 3's custom tools, and Qwen when it mixes its two formats: `<function=read>{…}</function>`. */
export const functionJson = namedJson(/(?:<tool_call>\s*)?<function=([\w.-]+)>\s*(?=\{)/);
