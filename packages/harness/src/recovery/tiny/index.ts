import type { ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../shared/harness.ts";
import { isTiny } from "../../shared/local.ts";
import { textOf } from "../../shared/messages.ts";
import { describeCall } from "../trace.ts";
import { watchCopies } from "./copies.ts";
import { freshNote, freshStarts, startAfresh } from "./fresh-start.ts";
import { questions } from "./questions.ts";
import { nameOf } from "./rewrite.ts";
import { reviewTalk } from "./talk.ts";
import { changedAll, isFileChange, trackWork, type Work } from "./work.ts";

interface TinyTurn {
	call: ToolCall;
	result: ToolResultMessage;
	/** Whether the turn before had the same calls and results. */
	repeated: boolean;
	request: string;
}

/** Looks at a turn of calls once its results are in. True when it has decided what happens next. */
export type Rescue = (ctx: ExtensionContext, turn: TinyTurn) => Promise<boolean>;

function unverified(ctx: ExtensionContext, { drafts }: Work): string {
	const names = [...drafts.values()].filter(({ changed }) => changed).map((draft) => nameOf(draft, ctx));
	return `The model changed ${names.join(", ")} and has lost track of its work. Nothing shows that the change is right: look at it, or set a --gate that fails without it.`;
}

/** Gets work out of a model that is too small to drive the tools, once it has shown that it cannot. */
export function tinyModels(lpi: Harness): Rescue {
	const asking = questions(lpi);
	const currentWork = trackWork(lpi);
	reviewTalk(lpi, asking, currentWork);
	const isCopy = watchCopies(lpi.pi);

	return async (ctx, { call, result, repeated, request }) => {
		if (!isTiny(lpi.local, ctx.model)) return false;
		const work = currentWork();
		const copied = isCopy(call) || repeated;
		if (!(copied || asking.answered || work?.missed)) return false;
		const checks = await lpi.checkGates(ctx);
		if (ctx.signal?.aborted) return true;
		if (work?.gatesFailed && checks?.passed && changedAll(work)) {
			asking.askForAnswer(work);
			return true;
		}

		const ownCheck = copied && call.name === "bash" && result.isError ? textOf(result.content) : undefined;
		const complaint = checks?.passed === false ? checks.output : ownCheck;
		const failing = complaint !== undefined;
		if (work && (failing || !asking.answered)) {
			const asked = await asking.askForFile(ctx, work, complaint);
			if (asked && lpi.run.spend(asked)) {
				lpi.notice(asked.kind, asked.notice);
				return true;
			}
			// Sent back, it would write over work that may well be right.
			const settled = [...work.drafts.values()].some((draft) => draft.settled);
			const isLost = settled ? copied || work.missed : copied && isFileChange(call.name);
			if (isLost && !failing && work.wanted.length > 0 && changedAll(work)) {
				lpi.run.stop(ctx, "stuck", unverified(ctx, work));
				return true;
			}
		}

		if (!(copied || (asking.answered && failing)) || !lpi.run.spend(freshStarts(lpi))) return false;
		lpi.notice("recovery.fresh-start", `${describeCall(call)} led nowhere. Took it out of the model's context.`);
		startAfresh(lpi, freshNote(call, result, checks?.advice, request));
		return true;
	};
}
