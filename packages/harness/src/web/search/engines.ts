import { USER_AGENT } from "../net/download.ts";
import type { ServiceReply } from "../net/service.ts";
import { duckDuckGoHits } from "./duckduckgo.ts";
import { Blocked, type Engine } from "./engine.ts";

const query = (fields: Record<string, string | undefined>) =>
	new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])));

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

function json({ status, text }: ServiceReply) {
	if (status === 401 || status === 403 || /TOKEN_INVALID/.test(status === 422 ? text : ""))
		throw new Error(`it refused the key (HTTP ${status})`);
	if (status === 402 || status === 429) throw new Blocked(`its rate limit or quota is used up (HTTP ${status})`);
	if (status !== 200) throw new Error(`it answered HTTP ${status}`);
	if (!text.trimStart().startsWith("{")) throw new Blocked("it sent a web page, probably a bot check, and no results");
	return JSON.parse(text);
}

type Row = Record<string, string>;

export const ENGINES = {
	searxng: {
		label: "SearXNG",
		gapMs: 500,
		spans: [
			[1, "day"],
			[31, "month"],
			[366, "year"],
		],
		request: ({ base, query: q, span }) => ({
			url: `${base}/search?${query({ q, format: "json", time_range: span })}`,
		}),
		hits(reply) {
			if (reply.status === 403) throw new Error('it refuses JSON: add "json" to search.formats in its settings.yml');
			const { results = [], unresponsive_engines: failed = [] } = json(reply);
			// With every engine down, the status is still 200.
			if (results.length === 0 && failed.length > 0) {
				throw new Blocked(
					`its engines are blocked or down (${failed.map((pair: string[]) => pair.join(": ")).join(", ")})`,
				);
			}
			return results.map((row: Row) => ({ ...row, snippet: row.content, date: row.publishedDate }));
		},
	},
	brave: {
		label: "Brave",
		// Free keys allow one request a second.
		gapMs: 1100,
		request({ base, query: q, days, key }) {
			const freshness = days ? `${daysAgo(days)}to${daysAgo(0)}` : undefined;
			return {
				url: `${base}/res/v1/web/search?${query({ q, count: "10", text_decorations: "false", freshness })}`,
				headers: { "x-subscription-token": key, accept: "application/json" },
			};
		},
		hits: (reply) =>
			(json(reply).web?.results ?? []).map((row: Row) => ({ ...row, snippet: row.description, date: row.page_age })),
	},
	jina: {
		label: "Jina",
		gapMs: 1500,
		spans: [],
		request: ({ base, query: q, key }) => ({
			url: `${base}/?${query({ q })}`,
			headers: { authorization: `Bearer ${key}`, accept: "application/json", "x-respond-with": "no-content" },
		}),
		hits: (reply) => (json(reply).data ?? []).map((row: Row) => ({ ...row, snippet: row.description })),
	},
	duckduckgo: {
		label: "DuckDuckGo",
		gapMs: 2000,
		spans: [
			[1, "d"],
			[7, "w"],
			[31, "m"],
			[366, "y"],
		],
		request: ({ base, query: q, span }) => ({
			url: `${base}/html/`,
			method: "POST",
			headers: { "user-agent": USER_AGENT },
			body: query({ q, kl: "wt-wt", df: span }),
		}),
		hits: duckDuckGoHits,
	},
	openrouter: {
		label: "OpenRouter",
		gapMs: 500,
		spans: [],
		request: ({ base, query: q, key, settings }) => ({
			url: `${base}/api/v1/chat/completions`,
			method: "POST",
			headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
			body: JSON.stringify({
				model: settings.openrouterModel,
				messages: [{ role: "user", content: `Search the web once, and cite each result in a line: ${q}` }],
				tools: [{ type: "openrouter:web_search", parameters: { max_results: 8 } }],
			}),
		}),
		hits(reply) {
			const cited: { url_citation?: Row }[] = json(reply).choices?.[0]?.message?.annotations ?? [];
			if (cited.length === 0) throw new Error("its model cited no page, and may not have searched");
			return cited.flatMap(({ url_citation: row }) =>
				row ? { title: row.title, url: row.url, snippet: row.content } : [],
			);
		},
	},
} satisfies Record<string, Engine>;
