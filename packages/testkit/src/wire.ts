export interface WireCall {
	id: string;
	type: "function";
	function: { name: string; arguments: string };
}

export interface WireMessage {
	role: string;
	content?: string | null | { type: string; text?: string; image_url?: { url: string } }[];
	reasoning_content?: string;
	tool_calls?: WireCall[];
	tool_call_id?: string;
}

/** The body of a chat completion request. */
export interface ChatRequest {
	model: string;
	messages: WireMessage[];
	tools?: { type: "function"; function: { name: string; description: string; parameters: object } }[];
	tool_choice?: string;
	stream?: boolean;
	max_tokens?: number;
	max_completion_tokens?: number;
	chat_template_kwargs?: Record<string, unknown>;
	[field: string]: unknown;
}

export function wireText({ content }: WireMessage): string {
	return Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : (content ?? "");
}

/** True for a request that asks for a summary and not for the next step. */
export const asksForSummary = (request: ChatRequest): boolean =>
	request.tool_choice === "none" || !request.tools?.length;

export const thinkingIsOn = (request: ChatRequest): boolean => request.chat_template_kwargs?.enable_thinking !== false;
