import type { AssistantMessage } from "@earendil-works/pi-ai";
import { textOf } from "../shared/messages.ts";
import type { FailedEnding } from "../shared/run/endings.ts";
import type { Objection } from "../shared/run/run.ts";

interface Wording {
	/** To the model. */
	say: string;
	/** To the user, each time. */
	notice: string;
	/** To the user, once the model has had its tries. */
	reason: string;
	ending: FailedEnding;
	reply?: Objection["reply"];
}

const GO_ON = "Make the next tool call, or give your final answer.";

/** The bad turns that no repair can save. */
export const FAULTS = {
	empty: {
		say: `Your reply was empty. ${GO_ON}`,
		notice: "The reply was empty. Asked again.",
		reason: "The model keeps giving empty replies. Check the server's chat template, or try another model.",
		ending: "stuck",
		reply: "drop",
	},
	"only-thought": {
		say: `You only thought, and gave no reply. ${GO_ON}`,
		notice: "The reply was only a thought. Asked for a call or an answer.",
		reason: "The model keeps thinking without answering. Try --thinking off.",
		ending: "stuck",
		reply: "drop",
	},
	announced: {
		say: "You named a next step but made no tool call. Make it now, or give your final answer.",
		notice: "The model announced a step and stopped. Asked it to take the step.",
		reason: "The model keeps announcing a step without taking it. Give it a smaller task, or try another model.",
		ending: "stuck",
	},
	"broken-call": {
		say: "Your tool call was malformed, so nothing ran. Make it again, whole.",
		notice: "A call was malformed and did not run. Asked for it again.",
		reason: "The model keeps making malformed tool calls. Check the server's chat template, or try another model.",
		ending: "stuck",
		reply: "drop",
	},
	unparsed: {
		say: "Your tool call could not be parsed, so nothing ran. Make it again, with a declared tool.",
		notice: "The server could not parse the model's reply. Sampled it again.",
		reason: "The server keeps failing to parse its model's replies. Update the server, or check its chat template.",
		ending: "error",
		reply: "drop",
	},
	"cut-call": {
		say: "Your call was cut off, so it did not run. Send less at once: write a short file, then add to it with edit.",
		notice: "A call was cut off and did not run. Asked for a smaller step.",
		reason: "The model's calls keep getting cut off. Ask for a smaller step, or give it a larger window.",
		ending: "out-of-budget",
		reply: "drop",
	},
	"cut-text": {
		say: "Your reply was cut off. Go on exactly where it stopped, briefly, and repeat nothing.",
		notice: "The reply was cut off at the output limit. Asked for the rest.",
		reason: "The reply was cut off at the output limit. Ask for a smaller step.",
		ending: "out-of-budget",
		reply: "answer",
	},
	"stream-loop": {
		say: `Your reply kept repeating itself and was stopped. ${GO_ON}`,
		notice: "The reply kept repeating itself. Interrupted it and asked again.",
		reason: "The model's replies keep repeating themselves. Check its sampling settings, or try another model.",
		ending: "stuck",
		reply: "drop",
	},
} satisfies Record<string, Wording>;

export type Fault = keyof typeof FAULTS;

/** A reply of this length says more than its last sentence does, so the user still gets it. */
const SUBSTANTIAL_CHARS = 400;

export function objectionTo(
	fault: Fault,
	{ reply, again, limit }: { reply: AssistantMessage; again: boolean; limit: number },
): Objection {
	const { say, notice, reason, ending, reply: fate }: Wording = FAULTS[fault];
	return {
		kind: `recovery.${fault}`,
		limit,
		inARow: true,
		// A second sample usually parses, and costs no new prompt. At temperature 0 it is the same, so then words follow.
		say: fault === "unparsed" && !again ? undefined : say,
		notice,
		reply: fate ?? (textOf(reply.content).length > SUBSTANTIAL_CHARS ? "answer" : undefined),
		otherwise: { ending, reason },
	};
}
