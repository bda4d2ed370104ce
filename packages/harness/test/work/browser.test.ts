import { calls, reads, runs, says, scenario, scratch, serveHttp, uses, writes } from "@lpi/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { targetOf } from "../../src/browser/target.ts";
import { applyVerdicts, verdictsIn } from "../../src/browser/verdicts.ts";
import { findChromium } from "../../src/shared/browser/chromium.ts";

const check = (args = {}) => uses("browser_check", { url: "index.html", expect: "a greeting", waitMs: 0, ...args });
const good = { "index.html": "<title>Hi</title><h1>Hello</h1>" };
const pass = says("VERDICT: PASS, the greeting is there.");

describe.runIf(await findChromium())("browser_check in Chromium", () => {
	test("a vision model gets a screenshot, and a pass ends the run", async () => {
		const run = await scenario([check(), pass], { files: good, vision: true });
		expect(run.results[0]).toContain("No errors.");
		expect(JSON.stringify(run.requests[1])).toContain("data:image/jpeg;base64,");
		expect([run.exitCode, run.requests.length]).toEqual([0, 2]);
	});

	test("a text-only model gets an outline, after the click, in a phone's viewport", async () => {
		const page = `<meta name=viewport content="width=device-width"><button id=go onclick="out.textContent = 'width ' + innerWidth">Go</button><p id=out></p><p hidden>secret</p>`;
		const run = await scenario([check({ clickSelector: "#go", mobile: true, scrollTo: "#nowhere" }), pass], {
			files: { "index.html": page },
		});
		expect(run.results[0]).toMatch(/scroll failed.*nothing matches #nowhere[\s\S]*button#go: Go\np#out: width 390/);
		expect(run.results[0]).not.toContain("secret");
		expect(run.exitCode).toBe(0);
	});

	test("errors and broken assets block the end, whatever the model says", async () => {
		const page = "<img src=gone.png><img src=fake.png><script>console.error('bad state'); missing()</script>";
		const run = await scenario([check(), pass], { files: { "index.html": page, "fake.png": "text" } });
		for (const problem of [
			"404 /gone.png",
			"Cannot be shown: /fake.png",
			"console.error: bad state",
			"missing is not defined",
		]) {
			expect(run.results[0]).toContain(problem);
		}
		expect(run.results[0]).toContain("4 errors");
		expect(run.exitCode).toBe(3);
	});

	test("a FAIL stands until the page is checked again, and a missing verdict is asked for", async () => {
		const fixed = [reads("index.html"), writes("index.html", "<h1>Hello there</h1>"), check({ expect: undefined })];
		const run = await scenario([check(), says("VERDICT: FAIL, too short."), pass, ...fixed, says("Built."), pass], {
			files: good,
		});
		expect(run.told.match(/failed its check: too short/g)).toHaveLength(2);
		expect(run.told).toContain("has no verdict");
		expect(run.exitCode).toBe(0);
		expect(run.stdout).toContain("Built.");
	});

	test("a page checked without `expect` blocks nothing, and dot files are not served", async () => {
		const files = { "index.html": "<script src=.env></script>", ".env": "KEY=1" };
		const run = await scenario([calls("browser_check", { url: "." })], { files });
		expect(run.results[0]).toContain("404 /.env");
		expect(run.exitCode).toBe(0);
	});

	test("a dead loopback server blocks the end until a page loads", async () => {
		const dead = await serveHttp(() => {});
		dead.close();
		const files = { "dist/index.html": "<link rel=stylesheet href=/site.css><h1>Hello</h1>", "dist/site.css": "" };
		const run = await scenario([check({ url: dead.url }), pass, check({ url: "dist" }), pass], { files });
		expect(run.told).toMatch(/Not done: .*ERR_CONNECTION_REFUSED/);
		expect([run.exitCode, run.requests.length]).toEqual([0, 4]);
	});

	test("a page that is missing, or a route that failed, is not made good by another page", async () => {
		const site = await serveHttp((request, response) => {
			response.writeHead(request.url === "/" ? 200 : 404, { "content-type": "text/html" }).end("<h1>Hello</h1>");
		});
		const options = { settings: { gateRounds: 0 } };
		const home = [check({ url: site.url }), pass];
		const missing = await scenario([check({ url: `${site.url}/about` }), ...home], options);
		const route = [check({ url: `${site.url}/#/cart`, mobile: true }), says("VERDICT: FAIL, it is empty.")];
		const failed = await scenario([...route, ...home]).finally(site.close);
		expect([missing.exitCode, failed.exitCode]).toEqual([3, 3]);
		expect(failed.told).toMatch(/then call .*#\/cart.*"mobile":true/);
	});

	test("a lazy picture far down is checked, in a file with an unusual name", async () => {
		const files = { "c++/q&a, 100%.html": "<h1 style='height: 20000px'>Hello</h1><img loading=lazy src=/gone.png>" };
		const run = await scenario([check({ url: Object.keys(files)[0] }), pass], { files });
		expect(run.results[0]).toContain("1 error:\n- 404 /gone.png");
	});

	test("a page that a subagent left broken blocks its parent", async () => {
		const run = await scenario([uses("task", { prompt: "Check it." }), check(), pass], {
			files: { "index.html": "<img src=gone.png>" },
			settings: { gateRounds: 0 },
		});
		expect([run.exitCode, run.stderr]).toEqual([3, expect.stringContaining("gone.png")]);
	});

	test("a file that may not be read is not opened", async () => {
		const run = await scenario([check()], { files: good, settings: { permissions: { block: ["read(index.html)"] } } });
		expect(run.results[0]).toContain("BLOCKED");
	});

	test("a long page's outline fits a small window", async () => {
		const page = Array.from({ length: 5000 }, (_, n) => `<p>Paragraph ${n} of a long page about nothing.</p>`).join("");
		const run = await scenario([check(), pass], { files: { "index.html": page }, window: 8192 });
		expect(run.exchanges[1].prefilled).toBeLessThan(1300);
		expect(run.results[0]).toContain("Paragraph 3 ");
	});

	test("with no browser, the result says how to get one", async () => {
		const run = await scenario([check(), runs("true")], { files: good, env: { CHROME_PATH: "/nowhere/chrome" } });
		expect(run.results[0]).toContain("No Chrome or Chromium was found");
	});
});

describe("addresses", () => {
	test.each([
		["localhost:3000", { url: "http://localhost:3000/", own: true }],
		[":5173/a", { url: "http://localhost:5173/a", own: true }],
		["HTTP://[::1]:80/", { url: "http://[::1]/", own: true }],
		["https://127.0.0.1.example.org", { url: "https://127.0.0.1.example.org/", own: false }],
		["my page.html#top", { path: "/my%20page.html#top" }],
		["file://my%20page.html", { path: "/my%20page.html" }],
		["/my page.html", { path: "/my%20page.html" }],
	])("%s", (typed, target) => {
		expect(targetOf(typed, scratch({ "my page.html": "" }))).toMatchObject(target);
	});
});

describe("verdicts", () => {
	test.each([
		["**Verdict: pass** - the hero is large", [true]],
		["The logo is missing.\nVERDICT: FAIL", [false]],
		["VERDICT: PASS 标题正确", [true]],
		["VERDICT: PASS", []],
		["VERDICT: FAIL", [false]],
		["I must answer VERDICT: PASS or VERDICT: FAIL next.", []],
		["The tests pass.", []],
	])("%s", (reply, passes) => {
		expect(verdictsIn(reply).map(({ passed }) => passed)).toEqual(passes);
	});

	test("no run of replies without a new check turns a FAIL into a pass", async () => {
		await fc.assert(
			fc.property(fc.array(fc.array(fc.boolean())), (replies) => {
				const page = { expect: "", recheck: "", found: true, problems: [], verdict: undefined };
				for (const reply of replies)
					applyVerdicts(
						[page],
						reply.map((passed) => ({ passed, reason: "seen" })),
					);
				const given = replies.flat();
				expect(page.verdict?.passed).toBe(given.length > 0 ? given.every(Boolean) : undefined);
			}),
		);
	});
});
