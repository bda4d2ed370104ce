import type { Feature } from "../shared/harness.ts";
import { sharedWithSubagents } from "../shared/root.ts";
import { Failure, messageOf } from "../shared/run/endings.ts";
import { NUDGE } from "../shared/run/run.ts";
import { promptSnapshot } from "../shared/snapshots/prompt.ts";
import { canChange } from "../shared/tools.ts";

/** One step of the history for each prompt, which its subagents add to. */
const recorderOf = sharedWithSubagents((lpi) => {
	const snapshot = promptSnapshot(lpi);
	let prompt = "";
	let close: (() => Promise<void>) | undefined;
	let saidOff = false;

	async function open(): Promise<string | undefined> {
		try {
			const step = await (await import("./steps.ts")).beginPrompt(lpi.cwd, prompt, lpi.settings.undo);
			close = step.close;
			saidOff = false;
			return step.tree;
		} catch (error) {
			if (!saidOff) lpi.notice("undo-off", `Undo is off: ${messageOf(error)}`);
			saidOff = true;
		}
	}

	return {
		start(text: string): void {
			prompt = text;
		},
		async beforeChange(): Promise<void> {
			snapshot.before ??= open();
			await snapshot.before;
		},
		async end(): Promise<void> {
			const closing = close;
			close = undefined;
			snapshot.before = undefined;
			// A step that stays open can still be undone: it then covers all changes since its start.
			await closing?.().catch(() => {});
		},
	};
});

/** Snapshots the project before each prompt's first change, and gives `/undo`. */
export const undo: Feature = (lpi) => {
	const { pi } = lpi;
	const recorder = recorderOf(lpi);
	pi.on("tool_call", async ({ toolName }) => {
		if (canChange(pi, toolName)) await recorder.beforeChange();
	});
	if (lpi.parent) return;

	pi.on("before_agent_start", (event) => {
		if (event.messageType === "user") recorder.start(event.prompt);
	});
	pi.on("agent_settled", () => recorder.end());
	pi.registerCommand("undo", {
		description: "Put back the files that the last prompt changed; /undo list shows earlier steps",
		async handler(words, ctx) {
			if (!ctx.isIdle()) return ctx.ui.notify("Stop the run first, with Esc.", "warning");
			const [{ perform }, { storeOf }] = await Promise.all([
				import("./command.ts"),
				import("../shared/snapshots/index.ts"),
			]);
			try {
				const { text, undone } = await perform(words.split(/\s+/).filter(Boolean), storeOf(lpi.cwd), lpi.settings.undo);
				lpi.notice("undo", text);
				if (!undone) return;
				const paths = lpi.room.clip(undone.changes.map(({ path }) => path).join(", "), 100);
				const content = `The user put files back as they were before ${undone.step.label}: ${paths}. Read them again before you edit them.`;
				pi.sendMessage({ customType: NUDGE, content, display: false });
			} catch (error) {
				if (ctx.hasUI || !lpi.ownsProcess) ctx.ui.notify(messageOf(error), "warning");
				else lpi.refuse(error instanceof Failure ? error.ending : "error", messageOf(error));
			}
		},
	});
};
