import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { MODEL, says, scenario, uses, wireText, writes } from "@lpi/testkit";
import { expect, test } from "vitest";
import { findChromium } from "../../src/shared/browser/chromium.ts";
import { json, pdf, prose, redirect, site, typed } from "./site.ts";

const fetches = (url: string, goal?: string) => uses("web_fetch", { url, goal });
const TIDE = "The spring tide reaches 4.2 metres.";
const LONG = `<title>Coast</title><nav>Pricing</nav><main>${prose(400)}<h2>Sea</h2><p>${TIDE}</p>${prose(400)}</main>`;

/** What web_fetch gives for each page of a site. */
async function fetchAll(pages: Parameters<typeof site>[0], options = {}) {
	const { url } = await site(pages);
	const paths = Object.keys(pages);
	const { results } = await scenario(
		paths.map((path) => fetches(url + path)),
		options,
	);
	return Object.fromEntries(paths.map((path, at) => [path, results[at]]));
}

test("a goal brings the passage and its heading; no goal brings the start and names the whole", async () => {
	const { url } = await site({ "/": LONG });
	const run = await scenario([fetches(url, "height of spring tides"), fetches(url), fetches(url, "zebras")], {
		window: 16_384,
	});
	expect(run.results[0]).toContain(`## Sea\n\n${TIDE}`);
	expect(run.exchanges[1].prompt - run.exchanges[0].prompt).toBeLessThan(2048);
	expect(run.results[1]).toMatch(/Part 0 is[\s\S]*The first \d+% only/);
	expect(readFileSync(/read (\S+\.md)/.exec(run.results[1])?.[1] ?? "", "utf8")).toContain(TIDE);
	expect(run.results[2]).toContain("no passage has the goal's words");
	expect(run.told).not.toContain("Pricing");
});

test("PDF, JSON, feeds, old encodings, gzip and redirects all come as text", async () => {
	const got = await fetchAll({
		"/paper": typed("application/octet-stream", pdf("Tides rise twice a day.")),
		"/api": typed("application/json", '{"id":12345678901234567890}'),
		"/rss": typed(
			"text/xml",
			'<?xml version="1.0"?><rss><channel><title>News</title><item><title>Storm</title><link>http://a.test/1</link><pubDate>Mon, 04 Jan 2027 10:00:00 GMT</pubDate><description><![CDATA[<p>Wind &amp; rain</p>]]></description></item></channel></rss>',
		),
		"/atom": typed(
			"application/atom+xml",
			'<feed><title>Log</title><entry><title>Calm</title><link href="http://a.test/2"/><summary>Sun</summary></entry></feed>',
		),
		"/latin": typed("text/html", Buffer.from('<meta charset="iso-8859-1"><p>Café crème</p>', "latin1")),
		"/zipped": (response) =>
			response
				.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" })
				.end(gzipSync("<p>Packed</p>")),
		"/moved": redirect("/zipped"),
		"/stub": '<meta http-equiv="refresh" content="0; url=/latin">',
	});
	expect(got["/paper"]).toContain("## Page 1\n\nTides rise twice a day.");
	expect(got["/api"]).toContain("12345678901234567890");
	expect(got["/rss"]).toContain("## Storm\n2027-01-04 http://a.test/1\nWind & rain");
	expect(got["/atom"]).toContain("## Calm\nhttp://a.test/2\nSun");
	expect(got["/latin"]).toContain("Café crème");
	expect(got["/moved"]).toMatch(/\/zipped>\s+Packed/);
	expect(got["/stub"]).toContain("Café crème");
});

test("size, time and redirects are bounded, and what is not a page is an error", async () => {
	const bomb = gzipSync(Buffer.alloc(30 * 2 ** 20, "a"));
	const fine = json({ fine: true });
	const got = await fetchAll({
		"/bomb": (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bomb),
		"/loop": redirect("/loop"),
		"/fine": fine,
		"/file": redirect("file:///nothing"),
		"/picture": typed("image/png", "\x89PNG\0"),
		"/finer": fine,
		"/scan": typed("application/pdf", pdf("")),
		"/cut": (response) => response.writeHead(200, { "content-length": 999 }).write("Half", () => response.destroy()),
	});
	expect(got["/bomb"]).toContain("FAILED: it is larger than 20 MB");
	expect(got["/loop"]).toContain("FAILED: it redirects more than 10 times");
	expect(got["/file"]).toContain("FAILED: it redirects to a file: address");
	expect(got["/picture"]).toContain("FAILED: it is not text (image/png)");
	expect(got["/scan"]).toContain("FAILED: the PDF has only pictures");
	expect(got["/cut"]).toContain("FAILED");
	const slow = await fetchAll(
		{ "/drip": (response) => response.write("<p>") },
		{ settings: { web: { timeout: 0.3 } } },
	);
	expect(slow["/drip"]).toContain("FAILED: it took more than 0.3 s");
});

test("a junk page is an error and is not fetched twice, until the model may have fixed its own server", async () => {
	const { url, asked } = await site({ "/wall": "<title>Just a moment...</title><p>Checking your browser.</p>" });
	const wall = `${url}/wall`;
	const run = await scenario([
		fetches(wall),
		fetches(`${wall}#top`, "anything"),
		uses("facts_seen", { url: wall }),
		writes("fix.txt", "fixed"),
		fetches(wall, "again"),
	]);
	expect(run.results[0]).toContain("FAILED: it is a bot check");
	expect(run.results[1]).toContain("already FAILED");
	expect(run.results[2]).toMatch(/FAILED on \S+ it is a bot check/);
	expect(asked).toHaveLength(2);
});

test.runIf(await findChromium())(
	"a page that scripts build is read in the browser; without a browser the error says so",
	async () => {
		const pages = {
			"/": `<div id="root">Loading…</div><script>fetch("/data").then((r) => r.json()).then((d) => { root.innerHTML = "<h1>" + d.text + "</h1>" })</script>`,
			"/data": json({ text: TIDE }),
		};
		expect((await fetchAll(pages))["/"]).toContain(`# ${TIDE}`);
		expect((await fetchAll(pages, { env: { CHROME_PATH: "/none" } }))["/"]).toContain("FAILED: browser: No Chrome");
	},
);

test("a private address does not go to Jina", async () => {
	const jina = await site({ "*": json({ data: { content: TIDE } }) });
	const settings = { web: { endpoints: { jinaReader: jina.url } } };
	const got = await fetchAll({ "/": typed("text/html", "No", 403) }, { settings, env: { JINA_API_KEY: "key" } });
	expect(got["/"]).toContain("FAILED: HTTP 403");
	expect(jina.asked).toEqual([]);
});

test("PI_EXTRACT_MODEL extracts when it is set, and ranking stands in when it names no model", async () => {
	const { url } = await site({ "/": LONG });
	const script = [fetches(url, "spring tide")];
	const summary = says("Copied: 4.2 metres.");
	const run = await scenario(script, { summary, homeFiles: { ".env": `PI_EXTRACT_MODEL=${MODEL}` } });
	expect(run.requests[1].messages.map(wireText).join()).toContain(TIDE);
	expect(run.results[0]).toContain("Copied: 4.2 metres.");
	const unknown = await scenario(script, { summary, env: { PI_EXTRACT_MODEL: "tiny" } });
	expect(unknown.requests).toHaveLength(2);
	expect(unknown.results[0]).toContain(TIDE);
	expect(unknown.stderr).toContain("PI_EXTRACT_MODEL=tiny was not used");
});
