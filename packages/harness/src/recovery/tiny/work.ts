import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isWithin, realPlace } from "../../shared/disk/places.ts";
import { toolTarget } from "../../shared/disk/tool-paths.ts";
import type { Harness } from "../../shared/harness.ts";
import { isTiny } from "../../shared/local.ts";
import { isRecord, textOf } from "../../shared/messages.ts";
import { canChange } from "../../shared/tools.ts";
import { ordersChange, ordersMaking } from "../requests.ts";
import { Draft, MAX_BYTES } from "./drafts.ts";
import { type Named, namedFiles } from "./named.ts";
import { refusal } from "./refusals.ts";

/** What a tiny model has done about a prompt that orders work on files. */
export interface Work extends Named {
	task: string;
	/** By real path, the latest last. Only files in the project that the model was allowed to touch. */
	drafts: Map<string, Draft>;
	/** Whether any call has run. */
	looked?: boolean;
	/** Whether any call that can change something has run. */
	acted?: boolean;
	/** Whether the gates failed before that, so that passing them shows the work. */
	gatesFailed?: boolean;
	/** Whether an `edit` or `write` failed in this turn. */
	missed?: boolean;
	/** The output of its last command, if that failed over a file that it had changed, and it has changed none since. */
	crash?: string;
	/** The call of `write` that the last whole file became. */
	rewriteId?: string;
}

export const isFileChange = (tool: string): boolean => tool === "edit" || tool === "write";

/** The task orders a file that is not there. */
export const owesFile = ({ ordered }: Work): boolean => ordered !== undefined && !existsSync(ordered);

/** Every file that the task may be about has been changed. */
export const changedAll = ({ wanted, drafts }: Work): boolean => wanted.every((target) => drafts.get(target)?.changed);

/** Opens the files that were written whole to the model's own changes again. */
export function unsettle({ drafts }: Work): void {
	for (const draft of drafts.values()) draft.settled = false;
}

const blaming = ({ drafts }: Work, output: string): string | undefined =>
	[...drafts.values()].some((draft) => output.includes(basename(draft.target)) && draft.changed) ? output : undefined;

/** Follows a tiny model's calls. The function that it returns gives nothing for other models and other prompts. */
export function trackWork(lpi: Harness): () => Work | undefined {
	const { pi } = lpi;
	let work: Work | undefined;

	pi.on("message_end", ({ message }, ctx) => {
		if (message.role !== "user") return;
		const task = textOf(message.content).trim();
		const applies =
			isTiny(lpi.local, ctx.model) &&
			task.length <= MAX_BYTES &&
			pi.getActiveTools().includes("write") &&
			(ordersChange(task) || ordersMaking(task));
		work = applies ? { task, ...namedFiles(task, ctx.cwd, [...lpi.gates]), drafts: new Map() } : undefined;
	});
	pi.on("turn_start", () => {
		if (work) work.missed = false;
	});

	/** Drafts of calls that have yet to pass the permissions. */
	const proposed = new Map<string, Draft>();
	pi.on("tool_call", async ({ toolName, toolCallId, input }, ctx) => {
		if (!work || !canChange(pi, toolName)) return;
		work.gatesFailed ??= (await lpi.checkGates(ctx))?.passed === false;
		const { path }: Record<string, unknown> = input;
		if (!isFileChange(toolName) || typeof path !== "string") return;
		const [target, root] = [toolTarget(path, ctx.cwd), realPlace(ctx.cwd)];
		const why = toolCallId !== work.rewriteId && refusal(work, target, root);
		if (why) {
			work.missed = true;
			return { block: true, reason: `Not changed: ${why}` };
		}
		if (!isWithin(root, target)) return;
		const draft = work.drafts.get(target) ?? new Draft(target);
		draft.original();
		proposed.set(toolCallId, draft);
	});
	pi.on("tool_result", ({ toolName, toolCallId, input, content, isError }) => {
		const draft = proposed.get(toolCallId);
		proposed.delete(toolCallId);
		if (!work) return;
		work.looked = true;
		work.acted ||= !isError && canChange(pi, toolName);
		work.missed ||= isError && isFileChange(toolName);
		if (!isFileChange(toolName) && canChange(pi, toolName)) unsettle(work);
		if (toolName === "bash") work.crash = isError ? blaming(work, textOf(content)) : undefined;
		else if (isFileChange(toolName) && !isError) work.crash = undefined;
		if (!draft) return;
		if (!isError) draft.noteCall();
		draft.settled = !isError && toolCallId === work.rewriteId;
		for (const edit of [input.edits].flat()) if (isRecord(edit)) draft.replaced += ` ${edit.oldText}`;
		work.drafts.delete(draft.target);
		work.drafts.set(draft.target, draft);
	});
	return () => work;
}
