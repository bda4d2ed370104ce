import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isAssistant, isRecord, textOf } from "../shared/messages.ts";
import type { Room } from "../shared/window/room.ts";
import { listChanged } from "./changed.ts";
import { HEADINGS, notRepeated } from "./texts.ts";

const OPENING_CHARS = 80;
const MOST_OPENINGS = 5;

export const messagesOf = (entries: SessionEntry[]): AgentMessage[] =>
	entries.flatMap((entry) => (entry.type === "message" ? [entry.message] : []));

const tagged = (request: string): string => `<request>\n${request}\n</request>`;

/** The requests that fit, tried in this order: the last, the first, then from new to old. The rest go into a file. */
function listRequests(requests: string[], tokens: number, lastIsCurrent: boolean, room: Room): string {
	const last = requests.length - 1;
	const whole = new Set<number>();
	let left = tokens;
	for (const at of new Set([last, 0, ...[...requests.keys()].reverse()])) {
		const size = room.count(tagged(requests[at]));
		if (size > left && !(at === last && lastIsCurrent)) continue;
		whole.add(at);
		left -= size;
	}
	if (whole.size === requests.length) return requests.map(tagged).join("\n");
	const cut = [...requests.keys()].filter((at) => !whole.has(at)).slice(-MOST_OPENINGS);
	const listed = requests.flatMap((request, at) => {
		if (whole.has(at)) return [request];
		return cut.includes(at) ? [`${request.slice(0, OPENING_CHARS).toWellFormed()}…`] : [];
	});
	return [...listed.map(tagged), notRepeated(room.save(requests.map(tagged).join("\n")))].join("\n");
}

/** The skills that came with a request, the latest first: whole while they fit, and else by their path. */
function listSkills(entries: SessionEntry[], tokens: number, room: Room): string {
	const listed: string[] = [];
	let left = tokens;
	for (const entry of entries.toReversed()) {
		if (entry.type !== "custom_message" || entry.customType !== "lpi.skill") continue;
		const text = textOf(entry.content);
		const { name, path } = isRecord(entry.details) ? entry.details : { name: "", path: "" };
		listed.push(room.count(text) <= left ? text : `${name}: read ${path} when you need it.`);
		left -= room.count(listed.at(-1) ?? "");
	}
	return listed.join("\n");
}

export interface Cut {
	/** The first entry that stays in the context. */
	firstKept: string | undefined;
	/** Whether a request of the user's follows the cut. */
	requestFollows: boolean;
	/** The room for the checkpoint. */
	tokens: number;
}

/**
 * The text that stands for all before the cut. Only `notes` come from the model; the rest is taken from the session
 * each time, so it never wears away. What changes least comes first, where the server may still have it cached.
 */
export function checkpoint({ room, carried }: Harness, ctx: ExtensionContext, cut: Cut, notes: string): string {
	const branch = ctx.sessionManager.getBranch();
	const keptFrom = branch.findIndex(({ id }) => id === cut.firstKept);
	const gone = keptFrom < 0 ? branch : branch.slice(0, keptFrom);
	const messages = messagesOf(gone);
	const requests = messages.flatMap((message) => (message.role === "user" ? [textOf(message.content)] : []));
	const unseen = messages.slice(messages.findLastIndex(isAssistant) + 1);
	const commands = unseen
		.filter((message) => message.role === "bashExecution")
		.filter((run) => !run.excludeFromContext);
	const { note, requests: promised } = room.sizes(ctx);
	const forRequests = Math.max(cut.tokens / 2, Math.min(promised, cut.tokens - room.count(notes) - note));

	const asked = requests.length > 0 ? listRequests(requests, forRequests, !cut.requestFollows, room) : "";
	const left = cut.tokens - room.count(asked) - room.count(notes);
	const ran = commands.map(({ command, output }) => {
		const tokens = Math.max(note, left / 2) / commands.length;
		return `$ ${command}\n${room.presentLog(ctx, output, { command, tokens })}`;
	});
	const sections = [
		[HEADINGS.requests, asked],
		[HEADINGS.skills, listSkills(gone, left / 3, room)],
		[HEADINGS.files, listChanged(ctx, note, room)],
		...[...carried].map(([heading, text]) => [heading, text()]),
		[HEADINGS.notes, notes],
		[HEADINGS.commands, ran.join("\n")],
	];
	return sections.flatMap(([heading, text]) => (text ? [`## ${heading}\n${text}`] : [])).join("\n\n");
}
