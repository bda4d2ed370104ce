import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import { askModel } from "../shared/research/ask-model.ts";
import { secretIn } from "../shared/research/secrets.ts";
import { type Scope, saveNote } from "./notes.ts";
import { remembered } from "./prompt.ts";

/** Marks how far a session has been reviewed. */
const REVIEWED = "lpi.memory-reviewed";
const MOST = 5;
const LIMIT_MS = 300_000;

const INSTRUCTIONS = `Find what in this conversation will still help in later sessions: the user's preferences and corrections, the project's conventions, and lessons from what failed.
Leave out this task's progress, what the code shows anyway, what is known already, and every key or password.
Write at most ${MOST} lines, each one sentence that stands alone:
user: <true in every project>
project: <true of this project>
If there is nothing, write NONE.`;

/** What the user and the model said. Tool results stay out, so that no page or file writes its own words into memory. */
function unreviewed(branch: SessionEntry[]): string[] {
	const from = branch.findLastIndex((entry) => entry.type === "custom" && entry.customType === REVIEWED) + 1;
	return branch.slice(from).flatMap((entry) => {
		if (entry.type !== "message") return [];
		const { message } = entry;
		const text = message.role === "user" || message.role === "assistant" ? textOf(message.content).trim() : "";
		return text ? `${message.role.toUpperCase()} said: ${text}` : [];
	});
}

/** Asks the session's model what is worth keeping, saves it, and says what happened. */
export async function review(lpi: Harness, ctx: ExtensionContext): Promise<string | undefined> {
	const said = unreviewed(ctx.sessionManager.getBranch());
	if (said.length === 0 || !ctx.model) return;
	const { room } = lpi;
	let tokens = Math.min(room.window(ctx) / 2, 12_000);
	const kept = new Map<number, string>();
	// The user's words come first, since preferences and corrections are in them.
	const newestFirst = [...said.entries()].reverse();
	for (const [at, text] of newestFirst.toSorted(([, a], [, b]) => +b.startsWith("USER") - +a.startsWith("USER"))) {
		const clipped = room.clip(text, Math.min(tokens, 500));
		if (tokens < 20) break;
		kept.set(at, clipped);
		tokens -= room.count(clipped) + 1;
	}
	const conversation = said.flatMap((_, at) => kept.get(at) ?? []).join("\n");
	const answer = await askModel(ctx, ctx.model, {
		instructions: INSTRUCTIONS,
		text: `Known already:\n${remembered(lpi, ctx) || "nothing"}\n\nThe conversation:\n${conversation}`,
		maxTokens: 600,
		signal: AbortSignal.timeout(LIMIT_MS),
	});
	const proposed = [...answer.matchAll(/^[\s\d.*-]*(user|project)\**:\**[ \t]*(\S.{4,900})$/gim)];
	if (proposed.length === 0 && !/\bnone\b/i.test(answer))
		throw new Error("the model's answer was not a list of notes.");
	const saved: string[] = [];
	for (const [, name, text] of proposed.slice(0, MOST)) {
		const scope = name.toLowerCase() as Scope;
		if (!secretIn(text) && (await saveNote(lpi.cwd, scope, text))) saved.push(`Remembered (${scope}): ${text}`);
	}
	lpi.pi.appendEntry(REVIEWED);
	return saved.join("\n") || "The review found nothing new to remember.";
}
