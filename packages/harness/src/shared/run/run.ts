import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext, SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import { isAssistant, textOf } from "../messages.ts";
import { type FailedEnding, messageOf, type Outcome } from "./endings.ts";

/** The `customType` of everything that lpi says to the model in the user's role. */
export const NUDGE = "lpi.nudge";

export interface Allowance {
	/** Names the fault. Each kind is counted by itself, and all kinds together. */
	kind: string;
	/** How often this kind may send the model back for one prompt. */
	limit: number;
	/** Count only faults in a row: a tool call that succeeds starts the count again. */
	inARow?: boolean;
}

/** A reason why the run may not end with the model's last reply. */
export interface Objection extends Allowance {
	/** What the model is told. Without it the reply leaves the context, and the turn is sampled again. */
	say?: string;
	/** What the user is told. */
	notice: string;
	/** "answer": the reply still reaches stdout. "drop": it leaves the context. By default it only stays in the context. */
	reply?: "answer" | "drop";
	/** How the run ends once the allowance is spent. Without it the objection lapses. */
	otherwise?: { ending: FailedEnding; reason: string };
}

export type Reviewer = (
	reply: AssistantMessage,
	ctx: ExtensionContext,
) => Objection | undefined | Promise<Objection | undefined>;

export interface Run {
	/** Adds a check of the reply that would end the run, also of an error. The first objection in load order wins. */
	review(reviewer: Reviewer): void;
	/** Takes one from the budget for correcting the model in mid-run. False when it is spent. */
	spend(allowance: Allowance): boolean;
	/** Whether `spend` would succeed. */
	canSpend(allowance: Allowance): boolean;
	/** Ends the run now. */
	stop(ctx: ExtensionContext, ending: FailedEnding, reason: string): void;
	/** True once `stop` was called for this prompt. */
	readonly stopped: boolean;
	/** Cancels a reviewer's work on `stop`, and on any abort where pi has the patch that passes it on. */
	readonly signal: AbortSignal;
	onEnd?: (end: RunEnd, ctx: ExtensionContext) => void | Promise<void>;
}

export interface RunEnd extends Outcome {
	/** Answers that the model gave before it was sent back, and that its last reply does not repeat. */
	earlierAnswers: string[];
	reply?: AssistantMessage;
}

interface RunSetup {
	budget: () => number;
	notice: (kind: string, text: string) => void;
	onEnd: NonNullable<Run["onEnd"]>;
}

const fresh = () => ({
	total: 0,
	cancel: new AbortController(),
	spent: new Map<string, number>(),
	streaks: new Map<string, number>(),
	answers: new Set<string>(),
	failure: undefined as Outcome | undefined,
	last: undefined as { reply: AssistantMessage; entryId: string } | undefined,
});

/** How a run ends when no feature has objected. */
function outcomeOf(reply: AssistantMessage | undefined, aborted: boolean): Outcome {
	if (aborted || reply?.stopReason === "aborted") return { ending: "interrupted", reason: "The run was interrupted." };
	if (reply?.stopReason === "error") return { ending: "error", reason: reply.errorMessage ?? "The request failed." };
	if (reply?.stopReason === "length") {
		return { ending: "out-of-budget", reason: "The reply was cut off at the output limit. Ask for a smaller step." };
	}
	return { ending: "finished" };
}

/** The one place that decides how a run ends, and the one budget for sending the model back. */
export function createRun(pi: ExtensionAPI, { budget, notice, onEnd }: RunSetup): Run {
	const reviewers: Reviewer[] = [];
	let state = fresh();

	const countsOf = ({ inARow }: Allowance) => (inARow ? state.streaks : state.spent);
	const used = (allowance: Allowance) => countsOf(allowance).get(allowance.kind) ?? 0;
	const canSpend = (allowance: Allowance) => used(allowance) < allowance.limit && state.total < budget();

	function spend(allowance: Allowance): boolean {
		if (!canSpend(allowance)) return false;
		countsOf(allowance).set(allowance.kind, used(allowance) + 1);
		state.total++;
		return true;
	}

	async function firstObjection(reply: AssistantMessage, ctx: ExtensionContext): Promise<Objection | undefined> {
		for (const reviewer of reviewers) {
			const objection = await reviewer(reply, ctx);
			if (state.cancel.signal.aborted) return;
			if (!objection) continue;
			if (spend(objection)) return objection;
			state.failure = objection.otherwise;
			if (state.failure) return;
		}
	}

	pi.on("before_agent_start", () => {
		state = fresh();
	});
	pi.on("tool_execution_end", ({ isError }) => {
		if (!isError) state.streaks.clear();
	});
	pi.on("message_end", ({ message }) => {
		if (!isAssistant(message)) return;
		// pi shows an aborted reply's error, so a stop's reason goes there.
		if (state.failure && (message.stopReason === "aborted" || message.stopReason === "error")) {
			return { message: { ...message, stopReason: "aborted", errorMessage: state.failure.reason } };
		}
	});
	// Not `turn_end`: while anyone listens to that, pi copies the whole session several times a turn.
	pi.on("agent_end", ({ messages }, { sessionManager }) => {
		const reply = messages.findLast(isAssistant);
		const entry = sessionManager.getBranch().findLast((one) => one.type === "message" && isAssistant(one.message));
		if (reply && entry) state.last = { reply, entryId: entry.id };
	});
	pi.on("agent_before_settle", async (event, ctx) => {
		if (!state.last || state.failure || event.outcome === "aborted" || event.continue) return;
		const { reply, entryId } = state.last;
		ctx.signal?.addEventListener("abort", () => state.cancel.abort());
		// A check that throws has not passed, and pi would only log the error and finish.
		const objection = await firstObjection(reply, ctx).catch((error) => {
			state.failure = { ending: "error", reason: messageOf(error) };
		});
		if (!objection) return;
		notice(objection.kind, objection.notice);
		if (objection.reply === "answer") state.answers.add(textOf(reply.content).trim());
		const entries: SessionBoundaryDraft[] = [...event.entries];
		// pi does not go on from a reply that nothing follows.
		if (objection.reply === "drop" || !objection.say)
			entries.push({ type: "context_edit", targetId: entryId, replacement: null });
		if (objection.say)
			entries.push({ type: "custom_message", customType: NUDGE, content: objection.say, display: false });
		return { entries, continue: true };
	});
	pi.on("agent_settled", ({ aborted }, ctx) => {
		const reply = state.last?.reply;
		const final = textOf(reply?.content ?? "");
		const earlierAnswers = [...state.answers].filter((answer) => !final.includes(answer));
		return onEnd(
			{ ...(state.failure ?? outcomeOf(reply, aborted || state.cancel.signal.aborted)), earlierAnswers, reply },
			ctx,
		);
	});

	return {
		review: (reviewer) => void reviewers.push(reviewer),
		spend,
		canSpend,
		stop(ctx, ending, reason) {
			state.failure ??= { ending, reason };
			state.cancel.abort();
			ctx.abort();
		},
		get signal() {
			return state.cancel.signal;
		},
		get stopped() {
			return state.failure !== undefined;
		},
	};
}
