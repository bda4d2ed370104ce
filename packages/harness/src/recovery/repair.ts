import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import { splitThought } from "@lpi/models/dialects/thoughts";
import { callsOf, textOf } from "../shared/messages.ts";
import { asToolCall, type CallSetting, repairCalls } from "./calls.ts";
import type { Fault } from "./faults.ts";
import { announcesStep } from "./intent.ts";
import { findLeak } from "./leaks.ts";
import type { Streamed } from "./stream.ts";
import { callsInError } from "./unparsed.ts";

export interface Setting extends Streamed, CallSetting {
	/** The user's last message. */
	request: string;
}

interface Repaired {
	/** The very same object when nothing was wrong with it. */
	reply: AssistantMessage;
	/** What was repaired, by kind, for the user. */
	notices: [kind: string, text: string][];
	/** What is still wrong. */
	fault?: Fault;
}

type Parts = { thought: string; text: string; calls: ToolCall[] };

const thoughtOf = ({ content }: AssistantMessage) =>
	content.flatMap((part) => (part.type === "thinking" ? [part.thinking] : [])).join("\n");

/** The reply with other parts. Those that stay keep their blocks, and so their signatures. */
function rebuilt(reply: AssistantMessage, { thought, text, calls }: Parts): AssistantMessage {
	const blocks = (type: string) => reply.content.filter((part) => part.type === type);
	// The signature names the field in which an OpenAI-style server gets the thought back.
	const thinkingSignature = reply.api === "openai-completions" ? "reasoning_content" : undefined;
	const thinking = { thinkingSignature, ...blocks("thinking")[0], type: "thinking" as const, thinking: thought };
	const content = [
		...(thought === thoughtOf(reply) ? blocks("thinking") : thought ? [thinking] : []),
		...(text === textOf(reply.content) ? blocks("text") : text ? [{ type: "text" as const, text }] : []),
		...calls,
	];
	const stopReason = calls.length > 0 ? "toolUse" : reply.stopReason === "length" ? "length" : "stop";
	return { ...reply, content, stopReason, errorMessage: undefined };
}

/** What is wrong with a reply that has no call. */
function faultOf(reply: AssistantMessage, { thought, text }: Parts, { request, tools }: Setting): Fault | undefined {
	// When thinking used up the output, the provider asks again with less of it.
	if (reply.stopReason === "length") return text.trim() ? "cut-text" : undefined;
	if (callsOf(reply).length > 0) return "broken-call";
	if (!text.trim()) return thought.trim() ? "only-thought" : "empty";
	return tools.length > 0 && announcesStep(text, request) ? "announced" : undefined;
}

/** Finds the calls of a reply in which the server found none. */
function recoverCalls(parts: Parts, setting: Setting, cut: boolean): Parts | Fault | undefined {
	const inText = findLeak(parts.text, setting);
	const unanswered = !parts.text.trim() || announcesStep(parts.text, setting.request);
	const leak = inText ?? (unanswered && !cut ? findLeak(parts.thought, setting, true) : undefined);
	if (!leak) return;
	if (cut || leak.calls.length === 0) return cut ? "cut-call" : "broken-call";
	return { ...parts, [inText ? "text" : "thought"]: leak.before, calls: leak.calls.map(asToolCall) };
}

/** The calls to run in place of a reply that the server failed to parse. Undefined for any other error. */
function unparsedCalls(reply: AssistantMessage): ToolCall[] | undefined {
	const quoted = callsInError(reply.errorMessage ?? "");
	// A call that was streamed before the failure may be unfinished, and the quoted ones may build on it.
	const overtaken = callsOf(reply).some(({ name }, index) => name !== quoted?.[index]?.name);
	return quoted && (overtaken ? [] : quoted.map(asToolCall));
}

export function repairReply(reply: AssistantMessage, setting: Setting): Repaired {
	const notices: Repaired["notices"] = [];
	const failed = (fault: Fault): Repaired => ({
		reply: { ...reply, content: [], stopReason: "stop", errorMessage: undefined },
		notices,
		fault,
	});
	const [cut, erred] = [reply.stopReason === "length", reply.stopReason === "error"];
	const given = erred ? unparsedCalls(reply) : callsOf(reply);
	let parts: Parts = { thought: thoughtOf(reply), text: textOf(reply.content), calls: given ?? [] };

	// A thought that went round and still came to an end did no harm.
	const gotOut = setting.looped === "thought" && !erred && (parts.text || parts.calls.length > 0);
	if (setting.looped && !gotOut) return failed("stream-loop");
	if (!given) return { reply, notices };
	if (erred && given.length === 0) return failed("unparsed");

	const split = splitThought(parts.text);
	if (split) {
		parts = { ...parts, thought: [parts.thought, split.thought].filter(Boolean).join("\n"), text: split.answer };
		notices.push(["think-tags", "Took thinking markup out of the answer."]);
	}

	const hasCall = given.some(({ name }) => name.trim());
	const leaked = hasCall || setting.tools.length === 0 ? undefined : recoverCalls(parts, setting, cut);
	if (typeof leaked === "string") return { reply: rebuilt(reply, { ...parts, calls: [] }), notices, fault: leaked };
	parts = leaked ?? parts;

	const { calls, notes, wasCut } = repairCalls(parts.calls, setting, (call) => setting.rawArguments(reply, call), cut);
	const names = calls.map(({ name }) => name).join(", ");
	if (leaked) notices.push(["leaked-call", `Recovered a call that the model wrote as text: ${names}.`]);
	else if (erred) notices.push(["unparsed", `Recovered a call that the server failed to parse: ${names}.`]);
	else if (notes.length > 0) notices.push(["arguments", `Repaired a call: ${[...new Set(notes)].join("; ")}.`]);

	const sameCalls = calls.length === given.length && calls.every((call, index) => call === given[index]);
	return {
		reply: sameCalls && notices.length === 0 ? reply : rebuilt(reply, { ...parts, calls }),
		notices,
		fault: wasCut ? "cut-call" : calls.length === 0 ? faultOf(reply, parts, setting) : undefined,
	};
}
