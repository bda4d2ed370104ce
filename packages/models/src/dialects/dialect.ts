/** A call as the model wrote it. Formats without types give every value as a string. */
export interface WrittenCall {
	name: string;
	args: unknown;
}

export interface Parsed {
	calls: WrittenCall[];
	end: number;
}

/** One format of tool call. */
export interface Dialect {
	/** How a call begins: enough of it that a mere mention of the tag does not match. */
	opening: RegExp;
	/** Reads on from the end of the opening. Undefined for a call that is cut off or beyond repair. */
	parse(text: string, at: number, opening: RegExpExecArray): Parsed | undefined;
}

/** Matches a sticky pattern at `at`, or a global one from there on. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
	pattern.lastIndex = at;
	return pattern.exec(text);
}

/** The offset after a sticky pattern, or `at` when it is not there. */
export const skip = (pattern: RegExp, text: string, at: number): number =>
	at + (matchAt(pattern, text, at)?.[0].length ?? 0);

export const isObject = (value: unknown): value is Record<string, unknown> =>
	typeof value === "object" && value !== null && !Array.isArray(value);
