import { scenario, uses } from "@lpi/testkit";
import { expect, test } from "vitest";
import { isQuoteOf, relate } from "../../src/memory/claims.ts";
import { site } from "../web/site.ts";

const claim = "The spring tide reaches 4.2 metres.";

test("a quote is checked against the page that was fetched, also in a later run", async () => {
	const { url } = await site({ "/": '<p>In March the <a href="/s">spring tide</a> reaches\n4.2&nbsp;metres.</p>' });
	const { cwd, home } = await scenario([uses("web_fetch", { url }), uses("web_fetch", { url: `${url}/gone` })]);
	const { results } = await scenario(
		[
			uses("facts_add", { claim, url, quote: "the spring tide reaches 5.2 metres" }),
			uses("facts_add", { claim, url, quote: "the spring tide reaches 4.2 metres" }),
			uses("facts_add", { claim, url: `${url}/gone` }),
			uses("facts_add", { claim: "March has 9 storms.", url, quote: "In March", confidence: "EXTRACTED" }),
			uses("facts_seen", { url: `${url}/#top` }),
			uses("facts_seen", { url: `${url}/other` }),
		],
		{ cwd, home },
	);
	expect(results[0]).toMatch(/does not have that quote.*4\.2/);
	expect(results[1]).toMatch(/^Stored.*\s+EXTRACTED/);
	expect(results[2]).toContain("Not stored: that page could not be read (HTTP 404");
	expect(results[3]).toContain("INFERRED");
	expect(results[4]).toMatch(/was read on[\s\S]*4\.2 metres/);
	expect(results[5]).toContain("has not been fetched");
});

test("recall shows corroboration by other sites, conflicts, and what was never checked", async () => {
	const { results } = await scenario([
		uses("facts_add", { claim, url: "https://a.test/1", quote: "made up", confidence: "EXTRACTED" }),
		uses("facts_add", { claim, url: "https://www.a.test/2" }),
		uses("facts_add", { claim: "Spring tides reach 4.2 metres", url: "https://b.test/" }),
		uses("facts_add", { claim: "The spring tide reaches 5 metres.", url: "https://c.test/" }),
		({ messages }) => {
			const supports = /Stored \[(\w+)\]/.exec(JSON.stringify(messages.at(-1)))?.[1];
			return uses("facts_add", { claim: "High water is five metres.", url: "https://d.test/", supports });
		},
		uses("facts_recall", { query: "spring tides" }),
		uses("facts_add", { claim: `The key is ghp_${"a1".repeat(18)}`, url: "https://a.test/" }),
		uses("facts_recall", { query: "key" }),
	]);
	expect(results[0]).toContain("UNCHECKED (page not fetched)");
	expect(results[1]).toContain("(1 source)");
	expect(results[2]).toContain("corroborated: 2 sources");
	expect(results[3]).toMatch(/CONFLICT with .* 4\.2 metres/);
	expect(results[4]).toContain("corroborated: 2 sources");
	expect(results[5]).toMatch(/4\.2 metres\.? \(corroborated: 2 sources\)[\s\S]*CONFLICT/);
	expect(results[6]).toContain("Not saved");
	expect(results[7]).toBe("None of the 5 stored facts matches.");
});

test.each([
	["The bridge is 1,200 m long.", "the bridge is 1200m long", "agree"],
	["The bridge opened in 1932.", "The bridge opened in 1934.", "conflict"],
	["The low was -4 degrees.", "The low was 4 degrees.", "conflict"],
	["The library supports threads.", "The library doesn't support threads.", "conflict"],
	["Oslo had 700,000 people in 2020.", "Oslo had 600,000 people in 2010.", "apart"],
	["Oslo has 700,000 people.", "Bergen has 290,000 people.", "apart"],
	["The spring tide reaches 4.2 metres.", "The neap tide reaches 2 metres.", "apart"],
	["Rust is faster than Go.", "Go is faster than Rust.", "apart"],
	["The wall is 4 metres high.", "The wall is 4 feet high.", "apart"],
	["Node 20 supports the fetch API.", "Node 22 supports the fetch API.", "apart"],
])("%j and %j: %s", (a, b, relation) => {
	expect([relate(a, b), relate(b, a)]).toEqual([relation, relation]);
});

test.each([
	["“It’s `fast` — really”", true],
	["it's fast ... 14.5 metres", true],
	["14.5 metres ... it's fast", false],
	["4.5 metres", false],
	["5 metres", false],
	["at 3 degrees", false],
	["潮位很高", true],
	["...", false],
])("%j is a quote of the page: %s", (quote, expected) => {
	expect(isQuoteOf(quote, "It's fast, really. It runs 14.5 metres at -3 degrees. 今天潮位很高。")).toBe(expected);
});

test("a page fetched at the top of a repository is known in its folders", async () => {
	const { url } = await site({ "/": `<p>${claim}</p>` });
	const { cwd, home } = await scenario([uses("web_fetch", { url })], { files: { ".git/HEAD": "", "src/a.txt": "" } });
	const { results } = await scenario([uses("facts_add", { claim, url, quote: claim })], { cwd: `${cwd}/src`, home });
	expect(results[0]).toContain("EXTRACTED");
});
