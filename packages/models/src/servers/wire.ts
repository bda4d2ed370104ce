export interface ChatCall {
	id: string;
	type: string;
	function: { name: string; arguments: string };
}

export interface ChatPart {
	type: string;
	text?: string;
	image_url?: { url: string };
}

export interface ChatMessage {
	role: string;
	content?: string | ChatPart[] | null;
	reasoning?: string;
	reasoning_content?: string;
	tool_calls?: ChatCall[];
	tool_call_id?: string;
}

/** The body of an OpenAI chat completion request. */
export interface ChatBody {
	model: string;
	messages: ChatMessage[];
	tools?: object[];
	max_tokens?: number;
	reasoning_effort?: string;
	chat_template_kwargs?: Record<string, unknown>;
	[field: string]: unknown;
}

export const partsOf = ({ content }: ChatMessage): ChatPart[] =>
	typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

export const wordsOf = (message: ChatMessage): string =>
	partsOf(message)
		.flatMap(({ text }) => text || [])
		.join("\n\n");

export const SAMPLING_FIELDS = [
	"temperature",
	"top_p",
	"top_k",
	"min_p",
	"presence_penalty",
	"frequency_penalty",
	"repeat_penalty",
	"seed",
] as const;

export type Sampling = Partial<Record<(typeof SAMPLING_FIELDS)[number], number>>;
