import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { isWithin, realPlace } from "../../shared/disk/places.ts";
import { rewrittenTexts } from "../../shared/disk/rewritten.ts";
import type { Harness } from "../../shared/harness.ts";
import { textOf } from "../../shared/messages.ts";
import { asToolCall } from "../calls.ts";
import type { Ask } from "./aside.ts";
import { Draft, smallText } from "./drafts.ts";
import { askForFile, fileInReply } from "./whole-file.ts";
import { owesFile, type Work } from "./work.ts";

export const nameOf = ({ target }: Draft, { cwd }: ExtensionContext): string => relative(realPlace(cwd), target);

/** The file to ask for: one that the model tried to change, or else the only one that the task can be about. */
export async function chooseDraft(lpi: Harness, ctx: ExtensionContext, work: Work, failing: boolean) {
	const { wanted, drafts } = work;
	const tried = [...drafts.values()].reverse();
	let choices = tried.filter(({ target }) => wanted.includes(target));
	if (choices.length === 0) choices = tried.filter(({ target }) => existsSync(target));
	const [only] = wanted;
	const isUntried = wanted.length === 1 && !drafts.has(only);
	if (isUntried && (owesFile(work) || (choices.length === 0 && (failing || !work.acted)))) {
		if (isWithin(realPlace(ctx.cwd), only) && (await lpi.mayRead(only))) choices = [new Draft(only)];
	}
	// The model's own change is replaced only when a gate fails, or once when it has lost track of the file.
	const mayReplace = (draft: Draft) => failing || !draft.changed || (work.missed && draft.rewrites === 0);
	return choices
		.filter((draft) => draft.original() !== undefined && mayReplace(draft))
		.sort((a, b) => a.rewrites - b.rewrites)
		.at(0);
}

/**
 * Has the model give the file's new text as a code block, which it does far better than inside JSON. The reply becomes
 * a call of `write`. If it is unfit, it becomes empty and `onUnfit` is told why.
 */
export function rewrite(
	lpi: Harness,
	ctx: ExtensionContext,
	{ ask, work, draft, failure }: { ask: Ask; work: Work; draft: Draft; failure?: string },
	onUnfit: (failure: string) => void,
): void {
	const file = { name: nameOf(draft, ctx), original: draft.original() ?? "" };
	const current = smallText(draft.target) ?? "";
	work.drafts.set(draft.target, draft);
	draft.rewrites++;
	ask(askForFile({ ...file, task: work.task, failure }), (reply) => {
		const found = fileInReply(textOf(reply.content), file, work.task + draft.replaced);
		if ("failure" in found) {
			onUnfit(found.failure);
			return [];
		}
		rewrittenTexts(lpi).set(draft.target, current);
		const call = asToolCall({ name: "write", args: { path: file.name, content: found.content } });
		work.rewriteId = call.id;
		return [call];
	});
}
