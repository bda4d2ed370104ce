import { Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { isDone } from "../shared/messages.ts";
import { onRestore, store } from "../shared/session-state.ts";
import { addTool, textResult, useCall } from "../shared/tools.ts";

const GOAL = "lpi.goal";
const COMPLETE = useCall("goal_complete", { evidence: "what you ran and saw" });

/** `/goal`: a task that stays open, over compaction and resume, until the model shows evidence and the gates pass. */
export const goal: Feature = (lpi) => {
	const { pi } = lpi;
	let open: string | undefined;
	let claimed = false;
	let settle: (() => void) | undefined;

	function setGoal(text: string | undefined): void {
		open = text;
		store(pi, GOAL, text);
	}

	onRestore<string>(pi, GOAL, (stored) => {
		open = stored;
	});
	lpi.carried.set("Goal", () => open);

	pi.registerCommand("goal", {
		description: "Work until a goal is met: /goal <text>, /goal to show it, /goal clear",
		async handler(typed, ctx) {
			const text = typed.trim();
			if (text.toLowerCase() === "clear") setGoal(undefined);
			if (!text || text.toLowerCase() === "clear")
				return lpi.notice("goal", open ? `Goal: ${open}` : "No goal is set.");
			setGoal(text);
			const settled = new Promise<void>((resolve) => (settle = resolve));
			pi.sendUserMessage(`Goal: ${text}\nWhen it is met, call ${COMPLETE}.`, { deliverAs: "followUp" });
			// Under -p, pi ends as soon as a command returns.
			if (!ctx.hasUI) await settled;
		},
	});

	addTool(lpi, {
		name: "goal_complete",
		index: "",
		description: "Declare the goal met.",
		parameters: Type.Object({
			evidence: Type.String({ minLength: 1, description: "What you ran and what it showed" }),
		}),
		annotations: { readOnlyHint: true },
		async execute() {
			if (!open) throw new Error("No goal is set. Give your answer.");
			claimed = true;
			return textResult("Noted. Give your final answer.");
		},
	});

	pi.on("before_agent_start", () => {
		claimed = false;
	});
	// Loaded after the gates, so a run that comes this far has passed them.
	lpi.run.review((reply) => {
		if (!open || !isDone(reply)) return;
		if (claimed) return void setGoal(undefined);
		return {
			kind: "goal.open",
			limit: lpi.settings.gateRounds,
			reply: "answer",
			say: `The goal is still open: ${open}\nWork on, or if it is met call ${COMPLETE}.`,
			notice: "The goal is still open; sent the model back.",
			otherwise: { ending: "checks-failed", reason: `The model gave no evidence that the goal is met: ${open}` },
		};
	});
	pi.on("agent_settled", () => settle?.());
};
