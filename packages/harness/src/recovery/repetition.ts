import { holdsCallMarkup } from "@lpi/models/dialects/scan";

/** The text is judged at fixed offsets, so the verdict does not depend on how the stream was chunked. */
const STRIDE = 500;
const MIN_ROUNDS = 4;

/** How many characters must be one passage over and over. File content may well repeat, so code gets far more. */
const SPANS = { thought: 2000, text: 4000, code: 32_000, call: 128_000 };
/** A longer passage is given this many times the span to come round often enough. */
const LONG = 4;

/** The passage that the last `span` characters repeat, if they do. */
function refrainOf(text: string, span: number): string | undefined {
	if (text.length < span) return;
	const tail = text.slice(-span);
	const period = tail.indexOf(tail.slice(0, span / MIN_ROUNDS), 1);
	return period > 0 && period <= span / MIN_ROUNDS && tail.endsWith(tail.slice(0, -period))
		? tail.slice(0, period)
		: undefined;
}

/** Takes a stream piece by piece, and is true from the point at which it only repeats itself, in whatever language. */
export function watchRepetition(kind: "thought" | "text"): (delta: string) => boolean {
	let [pending, recent, fences, inCall, looping] = ["", "", 0, false, false];

	function judge(block: string): boolean {
		inCall ||= (!recent && /^\s*\[?\s*\{/.test(block)) || holdsCallMarkup(recent.slice(-STRIDE) + block);
		fences += (recent.slice(-3) + block).split("\n```").length - 1 + (!recent && block.startsWith("```") ? 1 : 0);
		const span = SPANS[inCall ? "call" : fences % 2 ? "code" : kind];
		recent = (recent + block).slice(-Math.max(span, SPANS[kind] * LONG * 2));

		const refrain = refrainOf(recent, SPANS[kind]) ?? refrainOf(recent, SPANS[kind] * LONG);
		if (span > SPANS[kind])
			return refrain !== undefined && (holdsCallMarkup(refrain + refrain) || refrainOf(recent, span) !== undefined);
		if (refrain || kind === "text") return refrain !== undefined;
		// A thought may also go round with a counter in it. A table of figures has few words for each.
		const counted = refrainOf(recent.replace(/\d+/g, "0"), span * LONG);
		return /\p{L}[^\d\n]{24}/u.test(counted?.repeat(2) ?? "");
	}

	return (delta) => {
		pending += delta;
		for (; !looping && pending.length >= STRIDE; pending = pending.slice(STRIDE))
			looping = judge(pending.slice(0, STRIDE));
		return looping;
	};
}
