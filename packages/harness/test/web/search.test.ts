import { runs, scenario, uses } from "@lpi/testkit";
import { expect, test } from "vitest";
import { outgoingQueries } from "../../src/web/search/queries.ts";
import { json, site, typed } from "./site.ts";

const DUCK = `<div class="result result--ad"><a class="result__a" href="http://advert.test/">Buy</a></div>
<div class="result"><h2><a class="result__a" href="//duckduckgo.com/l/?uddg=http%3A%2F%2Fa.test%2Ftides&amp;rut=1">Tide <b>tables</b></a></h2>
<a class="result__snippet">High &amp; <b>low</b></a></div>`;

/** Runs searches with every service pointed at one site of the test's own. */
async function search(pages: Parameters<typeof site>[0], searches: object[], { engine = "auto", dotenv = "" } = {}) {
	const { url, asked } = await site(pages);
	const endpoints = { brave: url, jina: `${url}/jina`, duckduckgo: url, openrouter: url };
	const run = await scenario([...searches.map((args) => uses("web_search", args)), runs("env")], {
		settings: { web: { engine, endpoints } },
		homeFiles: { ".env": dotenv.replace("HERE", url) },
	});
	return { ...run, asked };
}

test("DuckDuckGo is the default, even with an OpenRouter key, and takes the date filter", async () => {
	const run = await search({ "/html/": DUCK }, [{ query: "tides & moon", days: 3 }], {
		dotenv: "OPENROUTER_API_KEY=paid",
	});
	expect(run.results[0]).toMatch(/^1\. Tide tables\nhttp:\/\/a.test\/tides\nHigh & low\n\n.*the last 7 days/);
	expect(run.asked).toMatchObject([{ url: "/html/", body: "q=tides+%26+moon&kl=wt-wt&df=w" }]);
});

test.each([
	["a 202", typed("text/html", "", 202)],
	["a challenge", '<form id="challenge-form"></form>'],
])("%s is a bot block, after which the engine is left alone", async (_, page) => {
	const run = await search({ "/html/": page }, [{ queries: ["one", "two"] }]);
	expect(run.results[0]).toContain("DuckDuckGo could not search: it blocked the search with a bot check");
	expect(run.results[0]).not.toMatch(/no results/i);
	expect(run.asked).toHaveLength(1);
});

test("a search that found nothing is in the ledger", async () => {
	const pages = { "/html/": '<div class="no-results">No results.</div>' };
	const run = await search(pages, [{ query: "blue zebra" }, { query: "Zebra blue" }]);
	expect(run.results[0]).toContain('No results for "blue zebra"');
	expect(run.results[1]).toContain("already FAILED");
	expect(run.asked).toHaveLength(1);
});

test("Brave's batch is paced, retried after a 429, merged and deduplicated; ~/.env stays out of commands", async () => {
	const hits = (...urls: string[]) => json({ web: { results: urls.map((url) => ({ title: "T", url })) } });
	const replies = [hits("http://a.test/", "http://b.test/x"), json({}, 429), hits("https://www.b.test/x/?utm_id=1")];
	const started = Date.now();
	const run = await search({ "*": (...args) => replies.shift()?.(...args) }, [{ queries: ["one", "two"], days: 10 }], {
		dotenv: '\uFEFF# keys\r\nexport BRAVE_API_KEY="brave-key"\r\nOTHER=hidden-value\r\n',
	});
	expect(run.results[0]).toBe("1. T\nhttp://b.test/x\n\n2. T\nhttp://a.test/");
	expect(run.asked[0].headers["x-subscription-token"]).toBe("brave-key");
	expect(run.asked[0].url).toMatch(/freshness=[\d-]{10}to[\d-]{10}/);
	expect(run.asked[2].at - started).toBeGreaterThan(2200);
	expect(run.told).not.toMatch(/brave-key|hidden-value/);
});

test("a SearXNG whose engines are down is reported as that, or gives way to another engine that was set up", async () => {
	const pages = {
		"/search": json({ results: [], unresponsive_engines: [["some", "CAPTCHA"]] }),
		"/jina/": json({ data: [{ title: "Found", url: "http://a.test/", description: "List<T>" }] }),
	};
	const alone = await search(pages, [{ query: "one" }], { dotenv: "SEARXNG_URL=HERE/" });
	expect(alone.results[0]).toContain("its engines are blocked or down (some: CAPTCHA)");
	expect(alone.asked).toMatchObject([{ url: "/search?q=one&format=json" }]);
	const both = await search(pages, [{ query: "one", days: 2 }], { dotenv: "SEARXNG_URL=HERE\nJINA_API_KEY=key" });
	expect(both.results[0]).toMatch(
		/Found\nhttp:\/\/a.test\/\nList<T>\n\nJina has no such filter: results are of any date/,
	);
});

test("OpenRouter searches when lpi.json chooses it, and a missing key is named", async () => {
	const annotations = [{ type: "url_citation", url_citation: { url: "http://a.test/", title: "Cited" } }];
	const pages = { "/api/v1/chat/completions": json({ choices: [{ message: { annotations } }] }) };
	const run = await search(pages, [{ query: "one" }], { engine: "openrouter", dotenv: "OPENROUTER_API_KEY=paid" });
	expect(run.results[0]).toBe("1. Cited\nhttp://a.test/");
	const keyless = await search(pages, [{ query: "one" }], { engine: "openrouter" });
	expect(keyless.results[0]).toContain("OPENROUTER_API_KEY is not set");
});

test("private addresses and secrets do not leave in a query", () => {
	const queries = [
		"ECONNREFUSED 10.0.0.5:5432 postgres",
		"error at (http://wiki.corp/plan) site:docs.example",
		"chrome 120.0.6099.71",
	];
	expect(outgoingQueries(queries)).toEqual(["ECONNREFUSED postgres", "error at ( site:docs.example", queries[2]]);
	expect(() => outgoingQueries([`ghp_${"a1".repeat(18)} rejected`])).toThrow("an access token");
	expect(() => outgoingQueries([" "])).toThrow("Give words");
	expect(() => outgoingQueries(["word ".repeat(60)])).toThrow("at most 400 characters and 50 words");
});
