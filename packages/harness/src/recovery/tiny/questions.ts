import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../shared/harness.ts";
import { isAside, isAssistant, textOf } from "../../shared/messages.ts";
import type { Allowance } from "../../shared/run/run.ts";
import { failed } from "../../shared/window/weights.ts";
import { asides } from "./aside.ts";
import { chooseDraft, nameOf, rewrite } from "./rewrite.ts";
import { unsettle, type Work } from "./work.ts";

const FAILURE_TOKENS = 100;

export type Questions = ReturnType<typeof questions>;

/** The two things that a tiny model is asked outside its conversation: a whole file, and its final answer. */
export function questions(lpi: Harness) {
	const ask = asides(lpi);
	let inARow = 0;
	let unfit: string | undefined;

	lpi.pi.on("message_end", ({ message }) => {
		if (!isAssistant(message) || failed(message)) return;
		inARow = isAside(message) ? inARow + 1 : 0;
		if (inARow === 0) unfit = undefined;
	});

	return {
		/** Whether the last reply answered one of these questions. */
		get answered(): boolean {
			return inARow > 0;
		},
		/** Whether it held no file that could be written. */
		get wasUnfit(): boolean {
			return unfit !== undefined;
		},

		/**
		 * Makes the next request one for a whole file, and gives the allowance to spend on it. Gives nothing when there is no
		 * file to ask for or no try left. `complaint` is the output of a check that fails.
		 */
		async askForFile(ctx: ExtensionContext, work: Work, complaint: string | undefined) {
			const { retries } = lpi.settings.recovery;
			const allowance: Allowance = { kind: "recovery.whole-file", limit: retries * 2 };
			const failing = complaint !== undefined;
			if (failing) unsettle(work);
			const draft = inARow < retries && lpi.run.canSpend(allowance) && (await chooseDraft(lpi, ctx, work, failing));
			if (!draft) return;
			// The first try goes without the complaint, which quotes the bad code, and a tiny model copies what it sees.
			const isRetry = failing && draft.changed && draft.rewrites > 0;
			const failure = unfit ?? (isRetry ? lpi.room.clip(complaint, FAILURE_TOKENS) : undefined);
			const lead = unfit ? `The reply was not written: ${unfit} ` : "";
			unfit = undefined;
			rewrite(lpi, ctx, { ask, work, draft, failure }, (why) => {
				unfit = why;
			});
			return { ...allowance, notice: `${lead}Asked the model for the whole of ${nameOf(draft, ctx)}, without tools.` };
		},

		askForAnswer({ task }: Work): void {
			lpi.notice("recovery.answer", "The gates failed before and pass now. Asked the model for its answer.");
			ask(`${task}\n\nYou have done this, and the check passes. Say what you did in one sentence.`, (reply) => [
				{ type: "text", text: textOf(reply.content).trim().split("\n\n")[0] },
			]);
		},
	};
}
