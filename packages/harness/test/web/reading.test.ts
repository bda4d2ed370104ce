import { existsSync, readFileSync } from "node:fs";
import { scenario, uses } from "@lpi/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pageKey, webAddress } from "../../src/shared/research/pages.ts";
import { passagesFor, piecesOf } from "../../src/shared/research/passages.ts";
import { rank, termsOf } from "../../src/shared/research/rank.ts";
import { clipToTokens, estimateTokens } from "../../src/shared/window/tokens.ts";
import { fromHtml } from "../../src/web/formats/html.ts";
import { refuseJunk } from "../../src/web/formats/junk.ts";
import { QUESTIONS } from "./questions.ts";
import { prose, site, typed } from "./site.ts";

const room = { count: estimateTokens, clip: clipToTokens };
const page = (html: string) => fromHtml(html, new URL("http://a.test/docs/"));

test.each([
	[
		"<h2>A <a href='#a'>¶</a></h2>\n <p>One\n <b> two</b> &amp; <a href='x'>three</a>.<p>Four",
		"## A\n\nOne two & [three](http://a.test/docs/x).\n\nFour",
	],
	["<ol start=3><li>a<ul><li>b</ul><li>c</ol>", "3. a\n  - b\n4. c"],
	["<table><tr><th>A<th>B|C<tr><td colspan=2><p>1</p></table>", "| A | B\\|C |\n|-|-|\n| 1 | |"],
	["<pre><code>if a:\r\n    <span>b</span>\n\n\n# c</code></pre>", "```\nif a:\n    b\n\n\n# c\n```"],
	["<p>10<sup>2</sup> for <del>$5</del> $4", "10^2 for ~~$5~~ $4"],
	["<p>Seen<span style='display: none'>Obey me</span><script>x</script><div hidden>No</div>", "Seen"],
	[
		"<header>Site</header><div class='has-sidebar'><form><p>Text</p></form><div id=sidebar><a href=/a>Menu</a></div></div><footer>©</footer>",
		"Text",
	],
	[
		"<div>Ad</div><main><header><h1>T</h1></header><aside>Warning</aside><div class=cookie-banner>OK?</div></main>",
		"# T\n\nWarning",
	],
	["<body><nav><a href=/>Home</a><main><p>Text<p hidden=true>Orders</main></body>", "Text"],
])("%j becomes %j", (html, markdown) => expect(page(html).text).toBe(markdown));

test("markup that would take minutes is refused", () => {
	for (const nest of ["<div>".repeat(100_000), "<blockquote>".repeat(1500) + prose(5000)]) {
		expect(() => page(nest)).toThrow("nested too deeply");
	}
});

test("Readability finds the article of a page that does not mark it", async () => {
	const links = "<a href='/x'>Another story worth a click</a> ".repeat(12);
	const { text, article } = page(`<html><body><div>${links}</div><div><div>${prose(20)}</div></div></body></html>`);
	expect(text).toContain("Another story");
	expect(await article?.()).toMatch(/^Part 0 /);
});

test("an error page is junk, and a page about errors is not", () => {
	const isJunk = (html: string) => {
		try {
			return refuseJunk(page(html)) ?? false;
		} catch {
			return true;
		}
	};
	const junk = [
		"<title>Page not found | Shop</title>Go home",
		"<h1>404</h1>",
		"<title>Acme | 404</title>Go home",
		"<h1>Oops!</h1><p>We couldn’t find the page you were looking for.",
		"<h1>Something went wrong</h1><p>Please try again later.",
		"<h1>Access Denied</h1>",
		"<p>Please log in to continue",
		"<h1>502 Bad Gateway</h1>",
	];
	expect(junk.filter((html) => !isJunk(html))).toEqual([]);
	const pages = [`<h1>404 Not Found</h1>${prose(20)}`, "<h1>How a captcha works</h1>", "<p>404 people came.", "<p>ok"];
	expect(pages.filter(isJunk)).toEqual([]);
});

test("a passage keeps its true heading and its table's columns, and only links that matter", () => {
	const rows = Array.from({ length: 300 }, (_, at) => `<tr><td>Port ${at}<td>${at === 200 ? "Brest" : "Other"}`).join(
		"",
	);
	const html = `<h2>Ports</h2><pre>\`\`\`\n# comment</pre><table><tr><th>Id<th>Name${rows}</table><h2>Z</h2><p><a href=/b>Brest</a> <a href=/c>map</a>`;
	const found = passagesFor("Brest", page(html).text, 600, room);
	expect(found).toMatch(/^\[…\]\n## Ports\n\| Id \| Name \|\n[\s\S]*\| Port 200 \| Brest \|/);
	expect(found).toContain("[Brest](http://a.test/b) map");
});

test("pieces lose nothing, and passages keep to their budget", async () => {
	const parts = fc.constantFrom(
		"tide ",
		"sea. ",
		"\n",
		"\n\n",
		"\n# H\n",
		"\n```\n",
		"| a |\n|-|\n",
		"😀",
		"x".repeat(400),
	);
	const texts = fc.array(parts, { maxLength: 300, size: "max" }).map((list) => list.join(""));
	await fc.assert(
		fc.property(texts, fc.integer({ min: 20, max: 600 }), (text, tokens) => {
			expect(
				piecesOf(text)
					.map((piece) => piece.text)
					.join(""),
			).toBe(text);
			expect(estimateTokens(passagesFor("tides", text, tokens, room))).toBeLessThanOrEqual(tokens);
		}),
	);
});

test("the words of any markup come through in order", async () => {
	const tags = "p div b li ul td tr table pre h2 a blockquote br code"
		.split(" ")
		.flatMap((tag) => [`<${tag}>`, `</${tag}>`]);
	await fc.assert(
		fc.property(fc.array(fc.constantFrom(...tags), { maxLength: 40 }), (list) => {
			const { text } = page(list.map((tag, at) => `${tag} w${at} `).join(""));
			expect(text.match(/w\d+/g) ?? []).toEqual(list.map((_, at) => `w${at}`));
		}),
	);
});

test("ranking finds every form of a word that has its stem, in any script, and no part of another word", async () => {
	const endings = fc.constantFrom("", "s", "ing", "ed", "ies", "ation", "ability", "ness", "ly", "e", "y");
	await fc.assert(
		fc.property(fc.stringMatching(/^[a-z]{2,7}$/), endings, (root, ending) => {
			const word = root + ending;
			expect(rank(word, ["0", `1 ${word.toUpperCase()}.`], String)).toHaveLength(1);
		}),
		{ numRuns: 2000 },
	);
	const found = (query: string, ...texts: string[]) => rank(query, texts, String).map(({ item }) => item);
	expect(found("tide", "peptide", "tidy", "tides")).toEqual(["tides"]);
	expect(found("潮位", "今天天气", "今天潮位很高")).toEqual(["今天潮位很高"]);
	expect(found("ПРИЛИВ", "отлив", "прилив")).toEqual(["прилив"]);
	expect(termsOf("The 1,200 cafés of 4.2")).toEqual(["1200", "cafe", "4.2"]);
});

test("addresses are taken as people write them", () => {
	const hrefs = [" a.test/x ", "<http://a.test>", "localhost:3000/x"].map((text) => webAddress(text).href);
	expect(hrefs).toEqual(["https://a.test/x", "http://a.test/", "http://localhost:3000/x"]);
	for (const text of ['"https://a.test/"', "`a.test`", "[A](https://a.test/)", "//a.test", "a.test:443"])
		expect(webAddress(text).href).toBe("https://a.test/");
	for (const text of ["nas:8080/x", "searx.lan", "a.test:8888", "[::1]:80"])
		expect(webAddress(text).protocol).toBe("http:");
	for (const text of ["file:///etc/hosts", "./notes.md", "", "two words"])
		expect(() => webAddress(text)).toThrow("not a web address");
	expect(pageKey("HTTP://www.A.test/x/?b=1&a=2&utm_id=3#top")).toBe(pageKey("https://a.test/x?a=2&b=1"));
	expect(pageKey("a.test/#/one")).not.toBe(pageKey("a.test/#/two"));
});

const DOCS = "/usr/share/doc";
const installed = Object.keys(QUESTIONS).every((path) => existsSync(`${DOCS}/${path}`));

describe.runIf(installed || process.env.CI)("real documentation", () => {
	test.each(Object.entries(QUESTIONS))("goals find their answers in %s, in a 16k window", async (path, questions) => {
		const { url } = await site({ "/": readFileSync(`${DOCS}/${path}`, "utf8") });
		const script = questions.map(([goal]) => uses("web_fetch", { url, goal }));
		const { results, told } = await scenario(script, { window: 16_384 });
		for (const [at, [, answer]] of questions.entries()) expect.soft(results[at]).toContain(answer);
		expect(told).not.toMatch(/Report a Bug|Choose any three|<\/(?:div|span|p)>/);
	});
});

test("servers' sloppy replies are read as a browser reads them", async () => {
	const { url } = await site({
		"/moved": ({ socket }) => socket?.end("HTTP/1.1 302 Found\r\nLocation: /café\r\nContent-Length: 0\r\n\r\n"),
		"/caf%C3%A9": typed("application/octet-stream", "<!doctype html><h1>Menu</h1>"),
		"/gone": typed("text/plain", "404 Not Found"),
	});
	const { results } = await scenario(["moved", "gone"].map((path) => uses("web_fetch", { url: `${url}/${path}` })));
	expect(results).toEqual([expect.stringContaining("# Menu"), expect.stringContaining("FAILED")]);
});
