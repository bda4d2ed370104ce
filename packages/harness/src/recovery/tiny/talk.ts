import type { Harness } from "../../shared/harness.ts";
import { textOf } from "../../shared/messages.ts";
import { failed } from "../../shared/window/weights.ts";
import { freshStarts } from "./fresh-start.ts";
import type { Questions } from "./questions.ts";
import { owesFile, type Work } from "./work.ts";

/** Objects when a tiny model ends its turn with the work on a file plainly undone, and asks it for that file. */
export function reviewTalk(lpi: Harness, questions: Questions, currentWork: () => Work | undefined): void {
	lpi.run.review(async (reply, ctx) => {
		const work = currentWork();
		const said = textOf(reply.content).trim();
		if (!work || failed(reply) || /[?？]$/.test(said)) return;
		const checks = await lpi.checkGates(ctx);
		const complaint = checks?.passed === false ? checks.output : checks ? undefined : work.crash;
		const failing = complaint !== undefined;
		if (checks?.passed === false && !work.acted) work.gatesFailed = true;
		// A model that has looked may rightly find that nothing needs to change.
		const onlyTalked = !work.acted && (!work.looked || said.includes("```"));
		const gaveNothing = !work.acted && [...work.drafts.values()].some(({ rewrites }) => rewrites > 0);
		if (!(failing || onlyTalked || gaveNothing || owesFile(work) || questions.wasUnfit)) return;

		const asked = await questions.askForFile(ctx, work, complaint);
		if (asked) return { ...asked, reply: work.acted && said ? "answer" : "drop" };
		if (!questions.wasUnfit && (failing || !gaveNothing)) return;
		return {
			...freshStarts(lpi),
			reply: "drop",
			say: `The task is not done. Do it now:\n${work.task}`,
			notice: "The model gave no usable file. Sent it back to its tools.",
			otherwise: { ending: "stuck", reason: "The model could not make the change. Try a larger one." },
		};
	});
}
