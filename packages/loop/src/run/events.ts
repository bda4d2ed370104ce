import { createReadStream } from "node:fs";
import type { AssistantMessage, ToolCall, Usage } from "@earendil-works/pi-ai";
import type { JsonAgentSessionEvent } from "@earendil-works/pi-coding-agent";
import { callsOf, isAssistant, isRecord, textOf } from "@lpi/harness/shared/messages";
import { ENDING, NOTICE, type Notice } from "@lpi/harness/shared/run/report";
import { holdsCallMarkup } from "@lpi/models/dialects/scan";

export interface Tokens {
	/** All prompt tokens, the cached ones included. */
	prompt: number;
	cached: number;
	output: number;
}

/** What an event log shows of a run. */
export interface Observed {
	model: string | null;
	provider: string | null;
	turns: number;
	toolSequence: Pick<ToolCall, "name" | "arguments">[];
	thinkingBlockCount: number;
	finalText: string;
	tokens: Tokens;
	/** What lpi repaired or sent the model back for. */
	recoveries: Notice[];
	malformedLines: number;
	/** Whether a reply's text or thinking held a tool call. */
	markup: boolean;
	/** Whether the agent came to the end of its work. */
	settled: boolean;
	last?: Pick<AssistantMessage, "stopReason" | "errorMessage">;
	ending?: { ending: string; reason?: string };
}

export const nothingObserved = (): Observed => ({
	model: null,
	provider: null,
	turns: 0,
	toolSequence: [],
	thinkingBlockCount: 0,
	finalText: "",
	tokens: { prompt: 0, cached: 0, output: 0 },
	recoveries: [],
	malformedLines: 0,
	markup: false,
	settled: false,
});

export const sumTokens = (all: Tokens[]): Tokens =>
	all.reduce(
		(sum, one) => ({
			prompt: sum.prompt + one.prompt,
			cached: sum.cached + one.cached,
			output: sum.output + one.output,
		}),
		{ prompt: 0, cached: 0, output: 0 },
	);

function addUsage(seen: Observed, usage: Usage | undefined): void {
	if (!usage) return;
	const { input, cacheRead, cacheWrite, output } = usage;
	seen.tokens = sumTokens([seen.tokens, { prompt: input + cacheRead + cacheWrite, cached: cacheRead, output }]);
}

function addReply(seen: Observed, reply: AssistantMessage): void {
	const thoughts = reply.content.flatMap((part) => (part.type === "thinking" ? [part.thinking] : []));
	const text = textOf(reply.content);
	seen.turns++;
	seen.model = reply.model;
	seen.provider = reply.provider;
	seen.last = { stopReason: reply.stopReason, errorMessage: reply.errorMessage };
	seen.finalText = text;
	seen.thinkingBlockCount += thoughts.length;
	seen.markup ||= [text, ...thoughts].some(holdsCallMarkup);
	seen.toolSequence.push(...callsOf(reply).map((call) => ({ name: call.name, arguments: call.arguments })));
	addUsage(seen, reply.usage);
}

function addEvent(seen: Observed, event: JsonAgentSessionEvent): void {
	if (event.type === "message_end" && isAssistant(event.message)) addReply(seen, event.message);
	if (event.type === "message_end" && event.message.role === "toolResult") addUsage(seen, event.message.usage);
	if (event.type === "compaction_end") addUsage(seen, event.result?.usage);
	if (event.type === "agent_start" || event.type === "agent_end") seen.settled = event.type === "agent_end";
	if (event.type === "entry_appended" && event.entry.type === "custom") {
		const { customType, data } = event.entry;
		if (customType === "lpi.usage") addUsage(seen, data as Usage);
		if (customType === ENDING) seen.ending = data as Observed["ending"];
		if (customType === NOTICE && (data as Notice).kind.startsWith("recovery.")) seen.recoveries.push(data as Notice);
	}
}

/** Not `readline`, which also breaks at U+2028 inside a JSON string. */
async function* linesOf(path: string): AsyncGenerator<string> {
	let open = "";
	for await (const chunk of createReadStream(path, "utf8")) {
		const lines = (chunk as string).split("\n");
		lines[0] = open + lines[0];
		open = lines.pop() ?? "";
		yield* lines;
	}
	yield open;
}

/** Reads pi's JSON event stream. A line that is no event, such as the last of a crash, is counted and skipped. */
export async function observe(logPath: string): Promise<Observed> {
	const seen = nothingObserved();
	for await (const line of linesOf(logPath)) {
		if (!line.trim()) continue;
		try {
			const event: unknown = JSON.parse(line);
			if (isRecord(event)) addEvent(seen, event as JsonAgentSessionEvent);
			else seen.malformedLines++;
		} catch {
			seen.malformedLines++;
		}
	}
	return seen;
}
