import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import { callsOf, isAssistant, isRecord, textOf } from "../shared/messages.ts";
import { innerCall } from "../shared/tools.ts";
import type { Shown } from "../shared/window/reads.ts";
import { type Part, sum, weighPart } from "../shared/window/weights.ts";
import { asText, type Edits, type Item } from "./history.ts";
import { DROPPED_READ, droppedOutput } from "./texts.ts";

/** A result this small costs little more than the note that would replace it. */
const SMALL = 80;
const ENDING_CHARS = 160;
const CONCLUSION_CHARS = 200;

/** Stands for a file's path while a plan is only weighed. */
export const SOME_PATH = "/home/user/.pi/agent/lpi/out/0a1b2c3d.txt";

/** A log's last lines hold its verdict. */
function ending(text: string): string {
	const lines = text.split("\n").filter((line) => line.trim() && !line.startsWith("[Full output: "));
	return lines.slice(-2).join("\n").slice(-ENDING_CHARS).toWellFormed();
}

function stub(result: ToolResultMessage, save: (text: string) => string | undefined): string {
	if (result.toolName === "read") return DROPPED_READ;
	const text = textOf(result.content);
	// A command cannot always be run again, so what it printed is kept.
	const note = droppedOutput(text ? save(text) : undefined);
	return result.toolName === "bash" ? `${note}\n${ending(textOf(result.content.slice(0, 1)))}` : note;
}

/** Thinking without all but its last sentences, which tend to hold what the model concluded; or without those too. */
export function lessThinking(reply: AssistantMessage, keepConclusion: boolean): Part[] | undefined {
	// Hosted models sign their thinking, and refuse a history in which it was changed.
	if (reply.content.some((part) => part.type === "thinking" && (part.thinkingSignature?.length ?? 0) > 32)) return;
	const content = reply.content.flatMap((part): Part[] => {
		if (part.type !== "thinking" || (keepConclusion && part.thinking.length <= CONCLUSION_CHARS)) return [part];
		const thinking = part.thinking.slice(-CONCLUSION_CHARS).replace(/^.*?(?:[.!?]\s+|\n)(?=\S)/s, "");
		return keepConclusion ? [{ ...part, thinking: thinking.toWellFormed() }] : [];
	});
	const changed = reply.content.some((part, index) => part !== content[index]);
	return changed && content.length > 0 ? content : undefined;
}

/** Skills are instructions, and a subagent's report is already a summary. */
function lasting(items: Item[]): Set<string> {
	const calls = items.flatMap(({ message }) => (isAssistant(message) ? callsOf(message) : []));
	const lasts = ({ name, args }: ReturnType<typeof innerCall>) =>
		name === "skill" || name === "task" || (name === "read" && isRecord(args) && /SKILL\.md$/.test(`${args.path}`));
	return new Set(calls.filter((call) => lasts(innerCall(call.name, call.arguments))).map(({ id }) => id));
}

/**
 * Edits that take the output and the thinking out of the items before `tail`. The calls stay as they are: a model that
 * sees a placeholder in one of its own calls will write one into a file.
 */
export function prune(items: Item[], tail: number, save: (text: string) => string | undefined): Edits {
	const edits: Edits = new Map();
	const request = items.findLastIndex(({ message }) => message.role === "user");
	const kept = lasting(items.slice(0, tail));
	for (const [at, { id, message, edited }] of items.slice(0, tail).entries()) {
		if (isAssistant(message)) {
			// What was edited once stays as it is, so that the server's cache holds up to the first new edit.
			const content = !edited && lessThinking(message, at > request);
			if (content) edits.set(id, content);
		} else if (message.role === "toolResult" && !kept.has(message.toolCallId)) {
			const isSmall = sum(message.content.map(weighPart)) <= SMALL && !changesOf(message);
			if (!isSmall && !textOf(message.content).startsWith("[Dropped")) edits.set(id, asText(stub(message, save)));
		}
	}
	return edits;
}

const changesOf = ({ details }: { details?: unknown }): Shown["changes"] =>
	isRecord(details) ? (details.shown as Shown | undefined)?.changes : undefined;

/** A re-read in the tail that gave only the changes gets the whole text, if the read that it builds on is going. */
export function standAlone(tail: Item[]): Edits {
	const results = tail.flatMap(({ message, ...item }) => (message.role === "toolResult" ? [{ ...item, message }] : []));
	const staying = new Set(results.map(({ message }) => message.toolCallId));
	return new Map(
		results.flatMap(({ id, message, edited }) => {
			const changes = edited ? undefined : changesOf(message);
			return changes?.needs.some((call) => !staying.has(call)) ? [[id, asText(changes.text)]] : [];
		}),
	);
}
