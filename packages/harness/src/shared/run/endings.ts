/** Every way a run can end, with its exit code. */
export const EXIT_CODES = {
	finished: 0,
	error: 1,
	usage: 2,
	"checks-failed": 3,
	stuck: 4,
	"out-of-budget": 4,
	interrupted: 130,
} as const;

export type Ending = keyof typeof EXIT_CODES;
export type FailedEnding = Exclude<Ending, "finished">;

export interface Outcome {
	ending: Ending;
	/** Why the work is unfinished, as a sentence for the user. */
	reason?: string;
}

/** An error whose message is a sentence for the user, and whose ending gives the exit code. */
export class Failure extends Error {
	readonly ending: FailedEnding;

	constructor(ending: FailedEnding, sentence: string) {
		super(sentence);
		this.ending = ending;
	}
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
