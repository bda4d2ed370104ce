import type { Fault } from "./faults.ts";
import { blank, HTML_COMMENT, isPage, placeOf, type Source } from "./sources.ts";

const TOKEN = /\{\{\s*[A-Z][A-Z\d_-]+\s*\}\}/g;
const CODE_SAMPLE = /<(code|pre|kbd|samp)\b[\s\S]*?<\/\1>/gi;

/** The `{{TOKEN}}`s of a file, each with the index of its first use. One shown as a code sample is meant. */
export function tokensIn(source: Source): Map<string, number> {
	const text = isPage(source) ? blank(blank(source.text, HTML_COMMENT), CODE_SAMPLE) : source.text;
	const first = new Map<string, number>();
	for (const { 0: token, index } of text.matchAll(TOKEN)) if (!first.has(token)) first.set(token, index);
	return first;
}

/** Tokens that reached the built site. One that the build fills in is no fault. */
export function tokenFaults(sources: Source[], shipped: Source[]): Fault[] {
	const left = new Set(shipped.flatMap((file) => [...tokensIn(file).keys()]));
	return sources.flatMap((source): Fault[] => {
		const found = [...tokensIn(source)].filter(([token]) => left.has(token));
		if (found.length === 0) return [];
		const names = found.map(([token]) => token).slice(0, 20);
		return [
			{ rule: "tokens", at: placeOf(source, found[0][1]), text: `replace ${names.join(" ")} with real content.` },
		];
	});
}
