import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { type AssistantMessage, getCurrentSystemMessage, type SystemMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, ProjectedSessionEntry } from "@earendil-works/pi-coding-agent";
import { isAside, isAssistant, textOf } from "../messages.ts";
import { createProjector } from "./projector.ts";
import { estimateTokens } from "./tokens.ts";
import { failed, partsOf, promptTokens, sum, weighMessage } from "./weights.ts";

/** What the next request would hold. */
export interface Reading {
	entries: ProjectedSessionEntry[];
	/** Every message but the system's. */
	messages: AgentMessage[];
	/** The system prompt with the tools that are declared. */
	system: SystemMessage | undefined;
	/** The tokens of `system`. */
	fixed: number;
	/** The tokens of the whole prompt. */
	used: number;
	/** The reply whose count `used` starts from. After a rewrite of the history it is an older one, or none. */
	countedAt: AssistantMessage | undefined;
}

/** What a template says to introduce the tools, and puts around each. */
const TOOLS_FRAME = 100;
const TOOL_FRAME = 20;
/** One odd result must not make the next estimate unsafe, so calibration may lower it only a little. */
const [LEAST_SCALE, MOST_SCALE] = [0.95, 4];

/** The current model's replies whose counts still hold: nothing in their prompts has been edited or summarised since. */
function counted(entries: ProjectedSessionEntry[], ctx: ExtensionContext): AssistantMessage[] {
	const sources = entries.map(({ sourceEntry }) => sourceEntry);
	// A compaction stands first, before the older entries that it kept.
	const start = sources[0]?.type === "compaction" ? sources.findIndex(({ parentId }) => parentId === sources[0].id) : 0;
	const positions = new Map(sources.map(({ id }, at) => [id, at]));
	const replies: AssistantMessage[] = [];
	let firstEdited = entries.length;
	for (let at = entries.length - 1; start >= 0 && at >= start; at--) {
		const [source, [reply]] = [sources[at], entries[at].messages];
		if (source.type === "context_edit") firstEdited = Math.min(firstEdited, positions.get(source.targetId) ?? at);
		else if (at <= firstEdited && isAssistant(reply) && !isAside(reply)) replies.unshift(reply);
	}
	return replies.filter((reply) => !failed(reply) && reply.model === ctx.model?.id && promptTokens(reply) > 0);
}

/** Measures the context: the server's last count, plus an estimate for what came after, calibrated on those counts. */
export function createGauge(isHidden: (tool: string) => boolean) {
	const project = createProjector();
	const weights = new WeakMap<object, number>();
	let scale = 1;
	let learnedFrom: AssistantMessage | undefined;
	let last: { key: string; reading: Reading } | undefined;

	function rawWeight(message: AgentMessage): number {
		// pi copies a message that was edited for every projection, but not its content.
		const key = "content" in message && typeof message.content === "object" ? message.content : message;
		const weight = weights.get(key) ?? weighMessage(message);
		weights.set(key, weight);
		return weight;
	}
	const weigh = (messages: AgentMessage[]): number => Math.ceil(scale * sum(messages.map(rawWeight)));

	function rescale(factor: number): void {
		scale = Math.min(Math.max(scale * factor, LEAST_SCALE), MOST_SCALE);
		last = undefined;
	}

	/** Between two replies in one run only tool results are added, so the server's counts give their true size. */
	function learn(before: AssistantMessage, between: AgentMessage[], after: AssistantMessage): void {
		if (after === learnedFrom) return;
		learnedFrom = after;
		const plain = (message: AgentMessage) => message.role === "toolResult" && !partsOf(message).some(isImage);
		const actual = promptTokens(after) - promptTokens(before) - before.usage.output;
		const estimated = weigh(between);
		if (actual > 0 && estimated > 0 && between.every(plain)) rescale((actual + 1000) / (estimated + 1000));
	}

	function declared(all: AgentMessage[]): Pick<Reading, "system" | "fixed"> {
		const current = getCurrentSystemMessage(all);
		if (!current) return { system: undefined, fixed: 0 };
		const tools = (current.toolsAdded ?? []).filter(({ name }) => !isHidden(name));
		const texts = [systemText(current), ...tools.map((tool) => JSON.stringify(tool))];
		const fixed = TOOLS_FRAME + TOOL_FRAME * tools.length + scale * sum(texts.map(estimateTokens));
		return { system: { ...current, toolsAdded: tools }, fixed: Math.ceil(fixed) };
	}

	function measure(ctx: ExtensionContext): Reading {
		const entries = project(ctx);
		const all = entries.flatMap((entry) => entry.messages);
		const messages = all.filter(({ role }) => role !== "system");
		const replies = counted(entries, ctx);
		const [before, latest] = [replies.at(-2), replies.at(-1)];
		const at = latest ? messages.lastIndexOf(latest) : -1;
		if (before && latest) learn(before, messages.slice(messages.lastIndexOf(before) + 1, at), latest);
		const head = declared(all);
		const estimate = head.fixed + weigh(messages);
		const reported = latest ? promptTokens(latest) + weigh(messages.slice(at)) : 0;
		// Some servers report only the tokens that they did not have in their cache.
		const floor = head.fixed + weigh(messages.filter(({ role }) => role !== "assistant"));
		return {
			entries,
			messages,
			...head,
			used: latest && reported > floor / 2 ? reported : estimate,
			countedAt: latest,
		};
	}

	return {
		weigh,
		rescale,
		get scale() {
			return scale;
		},
		read(ctx: ExtensionContext): Reading {
			const key = `${ctx.sessionManager.getLeafId()} ${ctx.model?.id}`;
			if (last?.key !== key) {
				const reading = measure(ctx);
				last = { key, reading };
			}
			return last.reading;
		},
	};
}

const isImage = ({ type }: { type: string }): boolean => type === "image";

const systemText = ({ content, sections }: SystemMessage): string =>
	[textOf(content), ...Object.values(sections ?? {})].join("\n");
