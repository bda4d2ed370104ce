import type { Sampling } from "../servers/wire.ts";

/** How a model must be spoken to. */
export interface Traits {
	/** "switch": `enable_thinking` turns it on and off. "always": it cannot be turned off. */
	thinking: "none" | "switch" | "always";
	/** The values of `reasoning_effort` that its template takes. */
	efforts: string[];
	/** The switch or the effort is rendered at the start of the prompt, so changing it loses the server's cache. */
	switchAtStart: boolean;
	/** Earlier turns' reasoning stays in the prompt, which keeps the cache. */
	keepReasoning: boolean;
	vision: boolean;
	systemRole: boolean;
	/** User and assistant must take turns. */
	strictTurns: boolean;
	/** The template has no place for calls and results, so they go as text. */
	callsAsText: boolean;
	/** Call ids must be nine letters and digits. */
	shortCallIds: boolean;
	/** The template renders only the first call of a message. */
	oneCallPerTurn: boolean;
	/** OpenAI's Harmony format, whose template raises on its own tags, and on text beside a thought and a call. */
	harmony: boolean;
	/** Further `chat_template_kwargs`. */
	templateArguments: Record<string, unknown>;
}

export interface Family extends Partial<Traits> {
	name: string;
	pattern: RegExp;
	/** The maker's recommendation, from the model card. */
	sampling: Sampling;
	/** The same with thinking off, where it differs. */
	plainSampling?: Sampling;
}

const QWEN_THINKING = { temperature: 0.6, top_p: 0.95, top_k: 20, min_p: 0 };
const QWEN_PLAIN = { temperature: 0.7, top_p: 0.8, top_k: 20, min_p: 0 };
/** From 3.5 on, Qwen warns off the repeat penalty that Ollama sets by default. Thinking has its values for coding. */
const QWEN_LATER = {
	thinking: "switch",
	vision: true,
	sampling: { ...QWEN_THINKING, repeat_penalty: 1 },
	plainSampling: { ...QWEN_PLAIN, presence_penalty: 1.5, repeat_penalty: 1 },
} as const;
const GEMMA = { temperature: 1, top_p: 0.95, top_k: 64, min_p: 0 };
const MISTRAL = { strictTurns: true, shortCallIds: true, sampling: { temperature: 0.15 } };

/** The first row that matches a model's name counts. `(?![\d.]*b)` keeps a size, as in `qwen3-8b`, from being a version. */
export const FAMILIES: Family[] = [
	{ name: "ornith", pattern: /ornith/, thinking: "switch", sampling: { ...QWEN_THINKING, temperature: 1 } },
	{ name: "qwen-coder-next", pattern: /qwen.*coder.next/, sampling: { temperature: 1, top_p: 0.95, top_k: 40 } },
	{ name: "qwen-coder", pattern: /qwen[\d._-]*coder/, sampling: { ...QWEN_PLAIN, repeat_penalty: 1.05 } },
	{
		name: "qwen3.8",
		pattern: /qwen[-_ ]?3[._]?8(?![\d.]*b)/,
		...QWEN_LATER,
		sampling: { ...QWEN_LATER.sampling, temperature: 1 },
		efforts: ["low", "medium", "xhigh"],
		switchAtStart: true,
	},
	{ name: "qwen3.6", pattern: /qwen[-_ ]?3[._]?6(?![\d.]*b)/, ...QWEN_LATER },
	{ name: "qwen3.5", pattern: /qwen[-_ ]?3[._]?5(?![\d.]*b)/, ...QWEN_LATER },
	{ name: "qwq", pattern: /qwq|qwen.*thinking/, thinking: "always", sampling: QWEN_THINKING },
	{ name: "qwen-instruct", pattern: /qwen[-_ ]?(?:2|3.*instruct)/, sampling: QWEN_PLAIN },
	{ name: "qwen3", pattern: /qwen[-_ ]?3/, thinking: "switch", sampling: QWEN_THINKING, plainSampling: QWEN_PLAIN },
	{
		name: "gpt-oss",
		pattern: /gpt[-_ ]?oss/,
		thinking: "always",
		efforts: ["low", "medium", "high"],
		switchAtStart: true,
		oneCallPerTurn: true,
		harmony: true,
		sampling: { temperature: 1, top_p: 1, top_k: 0, min_p: 0 },
	},
	{
		name: "glm",
		pattern: /glm[-_ ]?[4-9]/,
		thinking: "switch",
		templateArguments: { clear_thinking: false },
		sampling: { temperature: 0.7, top_p: 1, repeat_penalty: 1 },
	},
	{
		name: "gemma4",
		pattern: /gemma[-_ ]?4(?!b)/,
		thinking: "switch",
		switchAtStart: true,
		vision: true,
		sampling: GEMMA,
	},
	{ name: "gemma", pattern: /gemma/, strictTurns: true, callsAsText: true, sampling: GEMMA },
	{ name: "devstral", pattern: /devstral/, ...MISTRAL },
	{
		name: "magistral",
		pattern: /magistral|ministral.*reasoning/,
		...MISTRAL,
		thinking: "always",
		sampling: { temperature: 0.7, top_p: 0.95 },
	},
	{ name: "mistral", pattern: /mi[sx]tral|ministral|codestral/, ...MISTRAL },
];

/** The family that a model's id, or the checkpoint behind it, belongs to. */
export function familyOf({ id, origin = "" }: { id: string; origin?: string }): Family | undefined {
	const names = `${id}\n${origin}`.toLowerCase();
	return FAMILIES.find(({ pattern }) => pattern.test(names));
}
