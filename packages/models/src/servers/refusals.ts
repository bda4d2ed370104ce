/** What a failed chat request means, and so what is done about it. */
export type Cause =
	| "unparsed-call"
	| "loading"
	| "crowded"
	| "limit"
	| "overflow"
	| "system-role"
	| "turn-order"
	| "call-ids"
	| "several-calls"
	| "template-arguments"
	| "effort"
	| "images"
	| "tool-flags"
	| "no-tools"
	| "no-thinking"
	| "no-chat"
	| "no-model"
	| "memory"
	| "template";

/** The first row that matches counts. An unparsed call quotes the model, which may have written any of the others. */
const WORDINGS: [Cause, RegExp][] = [
	["unparsed-call", /^Failed to parse input at pos|error parsing tool call/i], // llama-server, Ollama
	["loading", /^loading model|model is (?:still )?loading/i], // llama-server, 503
	["crowded", /context size has been exceeded/i], // llama-server and LM Studio, when slots share one window
	["overflow", /exceeds this limit even without any output tokens/], // vLLM
	["limit", /you requested [1-9]\d* output tokens|[1-9]\d* in the completion/], // vLLM: prompt plus limit must fit
	["limit", /max_(?:completion_|new_)?tokens\b.{0,80}(?:too large|exceed|greater|less than|at most|<=|range|between)/i],
	["overflow", /exceeds the available context size/], // llama-server, Lemonade
	["overflow", /input length exceeds the context length|prompt is longer than the context length/], // Ollama
	["overflow", /greater than the context length|Trying to keep the first \d+ tokens/], // LM Studio
	["overflow", /maximum context length is \d+|context[_ ]length[_ ]exceeded/i], // vLLM, proxies
	["system-role", /system role (?:is )?not supported|only user and assistant roles/i], // Gemma 2, Mistral 7B
	["turn-order", /roles must alternate|unexpected role '\w+' after|expected last role/i], // Gemma, Mistral
	["call-ids", /tool call ids? (?:should|must|was).{0,80}(?:length(?: of)? 9)/i], // older Mistral
	["several-calls", /only supports single tool.calls/i], // Llama 3
	["template-arguments", /chat_template is not supported/], // vLLM with Mistral's tokenizer
	["effort", /(?:unexpected|invalid|unsupported).{0,12}reasoning.effort/i], // Qwen3.8, LM Studio
	["images", /image input is not supported|not a multimodal model|does not support (?:image|vision)|at most 0 image/i],
	["images", /Only 'text' content type is supported/], // mlx_lm.server
	["tool-flags", /--enable-auto-tool-choice|requires --jinja/], // vLLM, llama-server
	["no-tools", /does not support tools/], // Ollama
	["no-thinking", /does not support thinking/], // Ollama
	["no-chat", /does not support (?:chat|completions)|does not logits computation/i], // embedding servers
	["no-model", /model\b.{0,120}(?:not found|does not exist)/i],
	["memory", /requires more system memory|out of memory|insufficient (?:system )?(?:memory|resources)/i],
	[
		"template",
		/jinja|chat template|raise_exception|failed to (?:load|decode) image|Failed to parse tool call arguments/i,
	],
];

export const causeOf = (text: string): Cause | undefined =>
	WORDINGS.find(([, wording]) => wording.test(text.slice(0, 4000)))?.[0];

/** Below this an output limit is of no use, and the fault is the prompt's length. */
const LEAST_LIMIT = 256;

/**
 * The output limit to try after the server refused `sent`: a number, "none" to leave the field out, or undefined when
 * no useful limit would fit.
 */
export function lowerLimit(text: string, sent: number): number | "none" | undefined {
	// "At least" is only the window less the limit, not a count. Without a limit vLLM uses all that is left.
	if (/at least \d+ input tokens/.test(text)) return "none";
	const window = Number(/maximum context length is (\d+)/.exec(text)?.[1]);
	const prompt = Number(/(\d+) (?:input tokens|in the messages)/.exec(text)?.[1]);
	const named = (text.match(/\d{3,}/g) ?? []).map(Number).filter((number) => number < sent);
	const lower = window && prompt ? window - prompt : named.length > 0 ? Math.max(...named) : Math.floor(sent / 2);
	return lower >= LEAST_LIMIT && lower < sent ? lower : undefined;
}
