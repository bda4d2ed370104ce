import type { ServedModel } from "./types.ts";

const USEFUL_WINDOW = 32_768;

export const ASSUMED = "assumed, since the server does not say";

/** The window that lpi asks for where it is free to choose. */
export const usefulWindow = (maxWindow?: number): number => Math.min(USEFUL_WINDOW, maxWindow || USEFUL_WINDOW);

/** The window that the server gave, or else an assumed one. */
export function windowOf(
	given: number | undefined,
	windowSource: string,
	maxWindow?: number,
): Pick<ServedModel, "window" | "windowSource" | "maxWindow"> {
	if (given && given > 0) return { window: Number(given), windowSource, maxWindow };
	return { window: usefulWindow(maxWindow), windowSource: ASSUMED, maxWindow };
}

/** For servers that do not say what a model is for. An id may be a path, whose folders tell nothing. */
export const soundsLikeChat = (id: string): boolean =>
	!/embed(?!ded)|rerank|whisper|minilm|(?:^|[^a-z])(?:bge|gte|e5|tts)-/i.test(id.replace(/^.*[\\/](?=.*\.gguf$)/i, ""));

/** The number of parameters in a name such as `Qwen3.6-35B-A3B` or a size such as `494.03M`. */
export function parametersIn(name = ""): number | undefined {
	const [, digits, unit] = /(?:^|[^a-z\d.])(\d+(?:\.\d+)?)([bm])(?![a-z])/i.exec(name) ?? [];
	return digits ? Number(digits) * (unit.toLowerCase() === "b" ? 1e9 : 1e6) : undefined;
}
