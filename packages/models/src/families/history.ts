// Each step maps the start of a history to the start of its result, so a longer history still extends the server's
// cache. The one exception is a message that a later one of the same role is merged into.
import { createHash } from "node:crypto";
import { type ChatMessage, partsOf, wordsOf } from "../servers/wire.ts";
import type { Traits } from "./table.ts";

type Step = (messages: ChatMessage[]) => ChatMessage[];

const AFTER_RESULTS: ChatMessage = { role: "assistant", content: "I have the results." };
const OPENING: ChatMessage = { role: "user", content: "Continue." };

function merged(first: ChatMessage, second: ChatMessage): ChatMessage {
	const parts = [...partsOf(first), ...partsOf(second)];
	const whole = { ...first, ...second, content: parts };
	return parts.some(({ image_url }) => image_url) ? whole : { ...whole, content: wordsOf(whole) };
}

/** Templates drop a later system message or raise on it, and some raise on a history that no user opens. */
const properOpening: Step = (messages) => {
	const instructs = ({ role }: ChatMessage) => role === "system" || role === "developer";
	const content = messages.filter(instructs).map(wordsOf).join("\n\n");
	const rest = messages.filter((message) => !instructs(message));
	return [...(content ? [{ role: "system", content }] : []), ...(rest[0]?.role === "user" ? [] : [OPENING]), ...rest];
};

const systemAsUser: Step = ([first, second, ...rest]) =>
	first.role === "system" ? [merged(first, second), ...rest] : [first, ...(second ? [second] : []), ...rest];

/** A server may stream `reasoning` and hand the history to a template that reads `reasoning_content`. */
const bothReasoningFields: Step = (messages) =>
	messages.map((message) => (message.reasoning ? { ...message, reasoning_content: message.reasoning } : message));

const forgetEarlierReasoning: Step = (messages) => {
	const asked = messages.findLastIndex(({ role }) => role === "user");
	return messages.map((message, index) =>
		index < asked ? { ...message, reasoning: undefined, reasoning_content: undefined } : message,
	);
};

const shortCallIds: Step = (messages) => {
	const short = (id: string) =>
		/^[a-z\d]{9}$/i.test(id) ? id : createHash("sha256").update(id).digest("hex").slice(0, 9);
	return messages.map((message) => ({
		...message,
		tool_calls: message.tool_calls?.map((call) => ({ ...call, id: short(call.id) })),
		tool_call_id: message.tool_call_id && short(message.tool_call_id),
	}));
};

/** Puts each call but a message's first in a message of its own, before its result. */
const oneCallPerTurn: Step = (messages) => {
	let later: NonNullable<ChatMessage["tool_calls"]> = [];
	return messages.flatMap((message) => {
		if (message.tool_calls) {
			later = message.tool_calls.slice(1);
			return { ...message, tool_calls: message.tool_calls.slice(0, 1) };
		}
		const call = later.find(({ id }) => id === message.tool_call_id);
		return call ? [{ role: "assistant", content: "", tool_calls: [call] }, message] : message;
	});
};

/** Harmony has one place for what is said before a call, and its tags may stand only where the template puts them. */
const harmony: Step = (messages) =>
	messages.map((message) => {
		if (message.role !== "assistant") return message;
		const [thought, words] = [message.reasoning_content ?? "", wordsOf(message)].map((text) =>
			text.replaceAll("<|channel|>", "<channel>"),
		);
		const together = message.tool_calls && thought && words;
		const reasoning = (together ? `${thought}\n\n${words}` : thought) || undefined;
		const content = together ? "" : words;
		return { ...message, content, reasoning_content: reasoning, reasoning: message.reasoning && reasoning };
	});

const callsAsText: Step = (messages) =>
	messages.map(({ tool_calls = [], tool_call_id, ...message }) => {
		if (message.role === "tool") return { role: "user", content: `Tool result:\n${wordsOf(message)}` };
		return tool_calls
			.map(({ function: call }) => `{"name": ${JSON.stringify(call.name)}, "arguments": ${call.arguments}}`)
			.reduce((whole, content) => merged(whole, { role: whole.role, content }), message);
	});

/** Mistral's rule: leaving calls and results aside, user and assistant alternate. */
const strictTurns: Step = (messages) => {
	const turns: ChatMessage[] = [];
	for (const message of messages) {
		const last = turns.at(-1);
		if (last?.role === message.role && message.role !== "tool" && !last.tool_calls) {
			turns[turns.length - 1] = merged(last, message);
			continue;
		}
		if (last?.role === "tool" && message.role === "user") turns.push(AFTER_RESULTS);
		turns.push(message);
	}
	return turns;
};

/** The history in a form that the model's template accepts, with nothing that was said left out. */
export function adaptHistory(messages: ChatMessage[], traits: Traits): ChatMessage[] {
	const steps = [
		properOpening,
		!traits.systemRole && systemAsUser,
		bothReasoningFields,
		!traits.keepReasoning && forgetEarlierReasoning,
		traits.shortCallIds && shortCallIds,
		traits.harmony && harmony,
		traits.oneCallPerTurn && oneCallPerTurn,
		traits.callsAsText && callsAsText,
		traits.strictTurns && strictTurns,
	];
	return steps.reduce((adapted, step) => (step ? step(adapted) : adapted), messages);
}
