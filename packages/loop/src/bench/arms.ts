import { listed } from "../run/summary.ts";
import type { Judgement } from "./oracle.ts";
import type { Task } from "./tasks.ts";

interface Arm {
	title: string;
	prompt(task: Task): string;
	/** What is added to the prompt after a failed round. An arm without it has one round. */
	correction?(task: Task, judgement: Judgement): string;
}

const grounded = ({ goal, grounding }: Task): string => `${goal}\n\nFacts:\n${grounding}`;

const FAILED = "An earlier attempt did not reach the goal. Its changes are still in place.";

/** Only what the agent could have found out itself: the oracle's output stays secret. */
function facts(task: Task, { check, changed, outOfScope }: Judgement): string {
	return [
		FAILED,
		`- Files that it changed: ${listed(changed)}.`,
		...(outOfScope.length > 0 ? [`- These must be as they were at first: ${listed(outOfScope)}.`] : []),
		check.passed
			? `- \`${task.check}\` passes, but checks only a part.`
			: `- \`${task.check}\` fails:\n${check.output}`,
	].join("\n");
}

/** Each B arm differs from A in one thing: grounding, scaffold or the loop. */
export const ARMS = {
	A: { title: "goal and grounding, corrected with facts", prompt: grounded, correction: facts },
	B1: { title: "the bare goal, tried again without facts", prompt: ({ goal }) => goal, correction: () => FAILED },
	B2: {
		title: "grounding and step-by-step scaffold, corrected with steps",
		prompt: (task) => `${grounded(task)}\n\nFollow these steps exactly:\n${task.scaffold}`,
		correction: () => `${FAILED} Start again at step 1, do one step at a time, and check each before the next.`,
	},
	B3: { title: "goal and grounding, one round", prompt: grounded },
} satisfies Record<string, Arm>;

export type ArmName = keyof typeof ARMS;
export const armOf = (name: ArmName): Arm => ARMS[name];
