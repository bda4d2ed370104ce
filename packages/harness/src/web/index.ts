import { Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { createLedger } from "./ledger.ts";
import { researchTool } from "./research.ts";

function once<Value>(make: () => Value): () => Value {
	let value: Value | undefined;
	return () => {
		value ??= make();
		return value;
	};
}

/** `web_search` and `web_fetch`. Their code loads on first use. */
export const web: Feature = (lpi) => {
	const ledger = createLedger(lpi);
	const searcher = once(async () => (await import("./search/searcher.ts")).createSearcher(lpi, ledger));
	const fetcher = once(async () => (await import("./fetcher.ts")).createFetcher(lpi, ledger));
	const annotations = { readOnlyHint: true, openWorldHint: true };
	const words = Type.Array(Type.String());

	addTool(lpi, {
		name: "web_search",
		index: "web_search(query)",
		description: "Search the web.",
		parameters: Type.Object({
			query: Type.Optional(Type.Union([Type.String(), words], { description: "Keywords" })),
			queries: Type.Optional(Type.Array(Type.String(), { description: "Up to 5 wordings, whose results are merged" })),
			days: Type.Optional(
				Type.Integer({ minimum: 0, maximum: 36_500, description: "Only pages of the last so many days" }),
			),
		}),
		annotations,
		async execute(_id, { query = [], queries = [], days }, signal, _onUpdate, ctx) {
			return textResult(await (await searcher())(ctx, [query, queries].flat(), days, signal));
		},
	});

	addTool(lpi, {
		name: "web_fetch",
		index: "web_fetch(url,goal)",
		description: "Read a web page, PDF, feed, YouTube video or GitHub page as text.",
		parameters: Type.Object({
			url: Type.String(),
			goal: Type.Optional(Type.String({ description: "What you look for, in the words that the page would use" })),
		}),
		annotations,
		async execute(_id, { url, goal }, signal, _onUpdate, ctx) {
			const [fetchPage, { presentPage }] = await Promise.all([fetcher(), import("./present.ts")]);
			return textResult(await presentPage(lpi, ctx, await fetchPage(url, signal), goal?.trim()));
		},
	});
	researchTool(lpi, ledger);
};
