import { type AssistantMessage, isContextOverflow, isRetryableAssistantError } from "@earendil-works/pi-ai";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { keyProblem } from "@lpi/models/servers/probe";
import type { Cause } from "@lpi/models/servers/refusals";
import type { Fault, Turn } from "./attempt.ts";
import { howToResize } from "./window.ts";

const NEXT_STEPS: Partial<Record<Cause, string>> = {
	"tool-flags": "Restart the server with those flags.",
	"no-tools": "Choose a model that can call tools, with --model. See: lpi doctor",
	"no-chat": "This is an embedding model. Start the server with a chat model.",
	"no-model": "See which models there are with: lpi --list-models",
	memory: "Ask for a smaller window with --context, or choose a smaller model.",
	limit: 'Set a lower "maxTokens" for this model in lpi.json.',
};

const QUOTED = 600;

/**
 * pi decides by an error's words whether to send the same request again. A word of the server's that would set that
 * off, such as the 500 in "line 500", is left out.
 */
function final(sentence: string, reply: AssistantMessage): string {
	const retried = (errorMessage: string) => isRetryableAssistantError({ ...reply, errorMessage });
	if (!retried(sentence)) return sentence;
	return sentence.split(" ").reduce((start, word) => `${start} ${retried(`${start} ${word}`) ? "…" : word}`);
}

/**
 * A failed request as a sentence with a next step. pi compacts on "exceeds the context window", and tries again on
 * "connection lost" and "server error".
 */
export function explain(
	{ entry, model }: Turn,
	fault: Fault,
	cause: Cause | undefined,
	reply: AssistantMessage,
): string {
	const { server } = entry;
	const { title } = ADAPTERS[server.kind];
	const at = `${title} at ${server.url}`;
	const said = fault.text.replace(/\s+/g, " ").slice(0, QUOTED).replace(/\.$/, "");
	if (fault.kind === "dead") return final(`${at} has stopped answering. Restart it, then go on with: lpi -c`, reply);
	if (fault.kind === "lost" && !cause)
		return `Connection lost to ${at} (${said}). Check that it is running, then go on with: lpi -c`;
	// The recovery feature reads the model's call out of this text.
	if (cause === "unparsed-call") return fault.text;
	if (cause === "overflow" || (!cause && isContextOverflow({ ...reply, errorMessage: fault.text }))) {
		const wider = Math.min(model.contextWindow * 2, entry.model.maxWindow ?? Number.POSITIVE_INFINITY);
		const next = wider > model.contextWindow ? howToResize(entry, wider) : "It has no larger one: send less at a time.";
		return `The prompt exceeds the context window of ${model.id} (${said}). ${next}`;
	}
	if (cause === "crowded") {
		const next = "Wait for them to end, or give each client its own window (llama-server: -np and -c).";
		return final(`Other requests keep filling the window that ${at} shares out. ${next}`, reply);
	}
	if (fault.status === 401 || fault.status === 403) {
		const { text, fix } = keyProblem(server, server.kind);
		return final(`${text} ${fix}`, reply);
	}
	const { status = 500 } = fault;
	if (!cause && (status >= 500 || status === 429 || status === 408)) {
		return `${title} reported a server error: ${said}. Its log has the details.`;
	}
	const next = (cause && NEXT_STEPS[cause]) ?? "Check the model and its template with: lpi doctor";
	return final(`${title} refused the request: ${said}. ${next}`, reply);
}
