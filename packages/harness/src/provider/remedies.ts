// Each remedy changes the turn or what the session has learned, so that the next try differs from the last.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import { splitThought } from "@lpi/models/dialects/thoughts";
import type { Traits } from "@lpi/models/families/table";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { keyFor } from "@lpi/models/servers/probe";
import { type Cause, causeOf, lowerLimit } from "@lpi/models/servers/refusals";
import { type ChatBody, SAMPLING_FIELDS, wordsOf } from "@lpi/models/servers/wire";
import { type Fault, NO_REPLY, type Turn } from "./attempt.ts";
import type { Learned, Tuning } from "./entries.ts";

/** Thinking took more of a cut-off reply than the answer did. */
export function thoughtTooLong({ stopReason, content }: AssistantMessage): boolean {
	function thought(part: (typeof content)[number]): number {
		if (part.type === "thinking") return part.thinking.length;
		if (part.type !== "text") return -JSON.stringify(part.arguments).length;
		// A server with no reasoning parser leaves the thought in the text.
		const { thought = "", answer = part.text } = splitThought(part.text) ?? {};
		return thought.length - answer.length;
	}
	return stopReason === "length" && content.reduce((balance, part) => balance + thought(part), 0) > 0;
}

/** Plans the turn again with less thinking, and then with none. Gives what to tell the user, if there was less to try. */
export function thinkLess({ plan }: Turn, { profile }: Tuning, sent: ChatBody, used: number): string | undefined {
	if (!plan.level) return undefined;
	const hasBudget = "thinking_budget_tokens" in sent || "thinking_token_budget" in sent;
	const hasLowerEffort = profile.efforts.length > 0 && plan.level !== "low" && plan.level !== "minimal";
	if (!plan.budget && (hasBudget || hasLowerEffort)) {
		Object.assign(plan, { level: "low", budget: Math.max(16, Math.floor(used / 4)) });
		return "Thinking used up the reply; trying again with less.";
	}
	if (profile.thinking === "always") return undefined;
	plan.level = undefined;
	return "Thinking used up the reply; trying again with thinking off.";
}

/** For each refusal, the traits to try in turn, and what the user is told. */
const ADAPTATIONS: Partial<Record<Cause, [Partial<Traits>[], string]>> = {
	"turn-order": [
		[{ strictTurns: true }, { callsAsText: true }],
		"The template refused the order of turns; adapting the history.",
	],
	"system-role": [
		[{ systemRole: false }, { callsAsText: true, strictTurns: true }],
		"The template refused a role; adapting the history.",
	],
	"call-ids": [[{ shortCallIds: true }], "The template refused the call ids; shortening them."],
	"several-calls": [[{ oneCallPerTurn: true }], "The template takes one call a message; adapting the history."],
	"no-thinking": [[{ thinking: "none" }], "The model cannot think; going on without."],
	images: [[{ vision: false }], "The model takes no images; sending a note in their place."],
	effort: [
		[{ efforts: ["low", "medium"] }, { efforts: [] }],
		"The model refused that thinking effort; trying another.",
	],
};

/** Fields that a request can do without. */
const OPTIONAL_FIELDS = [
	"thinking_budget_tokens",
	"thinking_token_budget",
	"return_progress",
	"stream_options",
	"chat_template_kwargs",
	"reasoning_effort",
	"repetition_penalty",
	...SAMPLING_FIELDS,
];

/** Changes what a refusal names. Gives what to tell the user, or undefined if nothing is left to change. */
export function amend(
	turn: Turn,
	{ status, text }: Fault,
	sent: ChatBody,
	tuning: Tuning,
	learned: Learned,
): string | undefined {
	const cause = causeOf(text);
	const { server } = turn.entry;
	const { title, keyVariable } = ADAPTERS[server.kind];
	// A server may show its models to anyone, and ask for its key only now.
	if (status === 401 && !server.key) {
		server.key = keyFor(server.kind, server.url, process.env);
		if (server.key) return `${title} wants a key; sending ${keyVariable}.`;
	}
	if (cause === "limit" && sent.max_tokens) {
		const limit = lowerLimit(text, sent.max_tokens);
		if (!limit) return undefined;
		turn.plan.limit = limit;
		// A limit that only this prompt's length imposes is not the model's.
		if (limit !== "none" && !/context length/.test(text)) learned.maxTokens = limit;
		return `${title} refused the output limit; lowering it.`;
	}
	const [steps = [], notice] = (cause && ADAPTATIONS[cause]) || [];
	const tried = (step: Partial<Traits>) =>
		Object.entries(step).every(([trait, value]) => `${tuning.profile[trait as keyof Traits]}` === `${value}`);
	const step = steps[steps.findLastIndex(tried) + 1];
	if (step) {
		Object.assign(learned.traits, step);
		return notice;
	}
	if (cause && cause !== "effort" && cause !== "template-arguments") return undefined;
	const words = cause === "template-arguments" ? "chat_template_kwargs" : text;
	const field = OPTIONAL_FIELDS.find((name) => sent[name] !== undefined && new RegExp(`\\b${name}\\b`).test(words));
	if (!field || learned.refused.has(field)) return undefined;
	learned.refused.add(field);
	return `${title} refused ${field}; going on without it.`;
}

/** A cautious count, for telling a full window of our own from one that another client has filled. */
const roughTokens = ({ messages, tools }: ChatBody) =>
	(messages.map((one) => wordsOf(one) + JSON.stringify([one.tool_calls, one.reasoning_content])).join("").length +
		JSON.stringify(tools ?? "").length) /
	4;

/** The cause of a refusal, given the request that met it. */
export function diagnose({ entry, model }: Turn, { kind, status, text }: Fault, sent?: ChatBody): Cause | undefined {
	const cause = kind === "refused" ? causeOf(text) : undefined;
	if (status === 413 || (cause === "limit" && /context length/.test(text))) return "overflow";
	// llama-server has another wording for a prompt that is too long by itself. LM Studio uses this one for both,
	// and may also answer such a prompt with an empty stream.
	const ambiguous = (cause === "crowded" || text === NO_REPLY) && entry.server.kind === "lmstudio";
	return ambiguous && sent && roughTokens(sent) > model.contextWindow * 0.6 ? "overflow" : cause;
}
