import { DomUtils, parseDocument } from "htmlparser2";
import { pageKey } from "../../shared/research/pages.ts";
import { oneLine } from "../formats/elements.ts";
import type { Hit } from "./engine.ts";

/** One list of many, by reciprocal rank: a page that several queries find comes first, and comes once. */
export function mergeHits(lists: Hit[][]): Hit[] {
	const merged = new Map<string, { hit: Hit; score: number }>();
	for (const list of lists) {
		const counted = new Set<string>();
		for (const [place, hit] of list.entries()) {
			if (!/^https?:\/\//.test(hit.url) || !URL.canParse(hit.url)) continue;
			const key = pageKey(hit.url);
			const known = merged.get(key) ?? { hit, score: 0 };
			if (!counted.has(key)) merged.set(key, { hit: known.hit, score: known.score + 1 / (60 + place) });
			counted.add(key);
		}
	}
	return [...merged.values()].sort((a, b) => b.score - a.score).map(({ hit }) => hit);
}

/** Engines mark matches and escape characters, but leave a `<T>` in a snippet as it is. */
const plain = (html?: string | null) =>
	oneLine(
		DomUtils.textContent(
			parseDocument((html ?? "").replace(/<\/?(?:a|b|strong|em|span|div)\b[^<>]*>/g, "").replaceAll("<", "&lt;")),
		),
	);

export function hitRow({ title, url, snippet, date }: Hit, place: number): string {
	const day = /^\d{4}-\d\d-\d\d/.exec(date ?? "")?.[0];
	const head = `${place}. ${plain(title).slice(0, 120)}${day ? ` (${day})` : ""}`;
	return [head, url, plain(snippet).slice(0, 280)].filter(Boolean).join("\n");
}
