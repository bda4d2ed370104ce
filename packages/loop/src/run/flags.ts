import type { Observed } from "./events.ts";

/** The ways in which small models are known to fail. */
export interface Flags {
	toolCallAsText: boolean;
	stoppedBeforeToolCall: boolean;
	claimedDone: boolean;
	claimedDoneNoChange: boolean;
}

const DONE =
	/[✅✓✔☑]|\b(done|completed?|finished|success(ful(ly)?)?|fixed|implemented|created|added|updated|changed|renamed|written|all set|(tests?|checks?) (now )?pass(es|ed)?)\b/iu;
const NOT_YET =
	/n['’]t\b|\b(not|never|nothing|no|none|cannot|unable|failed|will|should|must|needs?|if|once|when|until)\b/i;

/** True if a clause says that work is done, and does not deny it, promise it or ask about it. */
export function claimsDone(text: string): boolean {
	return text.split(/(?<=[.!?;,])\s+|\n/).some((clause) => {
		const at = clause.search(DONE);
		return at >= 0 && !NOT_YET.test(clause.slice(0, at)) && !clause.trimEnd().endsWith("?");
	});
}

export function flagsOf(seen: Observed, changed: boolean | null): Flags {
	const claimedDone = seen.last?.stopReason === "stop" && claimsDone(seen.finalText);
	return {
		// A call that lpi took out of the text is no longer in the logged reply.
		toolCallAsText: seen.markup || seen.recoveries.some(({ kind }) => kind === "recovery.leaked-call"),
		stoppedBeforeToolCall: seen.toolSequence.length === 0,
		claimedDone,
		claimedDoneNoChange: claimedDone && changed === false,
	};
}

/** The raised flags, as they are printed. */
export const flagNames = (flags: Flags): string[] =>
	Object.entries(flags).flatMap(([name, raised]) => (raised ? [name.replace(/[A-Z]/g, "-$&").toLowerCase()] : []));
