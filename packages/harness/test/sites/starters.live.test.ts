import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { edits, launch, reads, runs, says, scenario, scratch, uses, writes } from "@lpi/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/shared/browser/chromium.ts";
import { serveFolder } from "../../src/shared/browser/static-server.ts";
import { assetPath } from "../../src/shared/paths.ts";

/** Every site lies under this folder, and so finds the one install of the starters' packages. */
const root = scratch({ "package.json": readFileSync(assetPath("starters/package.json")) });
const browser = await launchChromium();
beforeAll(() => void execFileSync("npm", ["install", "--prefer-offline"], { cwd: root }));
afterAll(() => browser.close());

const lpiSite = (...args) => launch(["site", ...args], { cwd: root, limitMs: 500_000 });

function rewrite(name, change) {
	const path = join(root, name, "index.html");
	writeFileSync(path, change(readFileSync(path, "utf8")));
}

const fillTokens = (html) => html.replace("{{ACTION_URL}}", "#top").replace(/\{\{\w+}}/g, "Over the hills");

async function expectPass(name) {
	const { stdout, exitCode } = await lpiSite("check", name);
	expect(stdout).toContain("PASS");
	expect(stdout).not.toContain("loads from");
	expect(exitCode).toBe(0);
}

/** Chromium's own idle event needs an idle main thread too, which a page that draws every frame may never have. */
async function visit(page, address) {
	await page.goto(address);
	// A playing video keeps its request open.
	await page.waitForNetworkIdle({ concurrency: 2 });
}

async function open(name) {
	const server = await serveFolder(join(root, name, "dist"));
	const page = await browser.newPage();
	onTestFinished(() => page.close().finally(server.close));
	// A headless browser reports no mouse.
	await page.evaluateOnNewDocument(() => {
		const real = matchMedia;
		window.matchMedia = (query) => real(query.includes("hover") ? "all" : query);
	});
	await visit(page, server.origin);
	return page;
}

test.for([
	["fraunces", "split", "cream"],
	["instrument", "center", "espresso"],
	["cormorant", "left", "porcelain"],
	["newsreader", "split", "sage"],
])("the editorial starter passes with %s, %s, %s", async ([type, hero, palette]) => {
	await lpiSite("new", "editorial", type, "--type", type, "--hero", hero, "--palette", palette);
	await expectPass(type);
});

test("the webgl starter passes, and draws another form for another section", async () => {
	await lpiSite("new", "webgl", "webgl", "--type", "bricolage");
	await expectPass("webgl");
	const page = await open("webgl");
	await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
	await page.reload();
	await page.waitForSelector(".preloader", { hidden: true });
	await page.addStyleTag({ content: "main, nav, footer { opacity: 0 }" });
	const hero = await page.screenshot({ encoding: "base64" });
	await page.$eval(".closing", (section) => section.scrollIntoView());
	await expect
		.poll(async () => (await page.screenshot({ encoding: "base64" })) !== hero, { timeout: 30_000 })
		.toBe(true);
});

test("the video starter passes, and its film starts again on visibilitychange", async () => {
	await lpiSite("new", "video", "video", "--hero", "center");
	await expectPass("video");
	const page = await open("video");
	await page.waitForFunction(() => document.querySelector("video").currentTime > 0);
	const paused = await page.$eval("video", (video) => {
		video.pause();
		document.dispatchEvent(new Event("visibilitychange"));
		return video.paused;
	});
	expect(paused).toBe(false);
});

test("the scrub starter passes once its tokens are filled", async () => {
	await lpiSite("new", "scrub", "scrub", "--hero", "right");
	rewrite("scrub", fillTokens);
	await expectPass("scrub");
});

test("a scrubbed video runs from its first frame to its last with the scroll", async () => {
	const redThenBlue = "color=red:s=320x180:d=1[a];color=blue:s=320x180:d=1[b];[a][b]concat";
	execFileSync("ffmpeg", ["-v", "error", "-filter_complex", redThenBlue, join(root, "film.mp4")]);
	await lpiSite("setup-scrub", "film.mp4", "film");
	rewrite("film", fillTokens);
	await expectPass("film");
	const page = await open("film");
	const shows = (channel) =>
		page.waitForFunction(
			(at) => document.querySelector("canvas").getContext("2d").getImageData(9, 9, 1, 1).data[at] > 200,
			{},
			channel,
		);
	await shows(0);
	await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
	await shows(2);
});

/** Where each effect goes, and the part of the page that it changes. */
const EFFECTS = {
	magnetic: [".button", ".button[style*=translate]"],
	tilt: [".hero .plate", ".hero .plate[style*=rotate]"],
	clip: [".hero .plate", ".hero .plate[style*='inset(0%']"],
	skew: [".hero .plate", ".hero .plate[style*=skew]"],
	cascade: ["h1", "h1 span[style*='opacity: 1']"],
	count: ["h1 em", "h1 em[data-changed]"],
	draw: ["h1 svg", "h1 path[style*='stroke-dashoffset: 0']"],
	cursor: ["body", "body > div[style*='opacity: 1'][style*=translate]"],
	progress: ["body", "body > div[style*='scale(0.']"],
	grain: ["body", "body > div[style*=grain]"],
};

test("each of the ten effects acts on the page, with a clean console", async () => {
	await lpiSite("new", "editorial", "effects");
	const places = Object.entries(EFFECTS).map(([name, [place]]) => [name, place]);
	// The effect to try comes from the address, so that one build serves all ten.
	const script = `<script>const [name, place] = ${JSON.stringify(places)}.find(([one]) => location.search === "?" + one) ?? [];
		for (const old of document.querySelectorAll("[data-fx]")) delete old.dataset.fx;
		document.querySelector(place)?.setAttribute("data-fx", name);
		const figure = document.querySelector("h1 em");
		new MutationObserver(() => { figure.dataset.changed = "" }).observe(figure, { childList: true });</script>`;
	const drawing = `<em>1,200+</em><svg width="50" height="9"><path d="M0 4H50" stroke="red"/></svg>`;
	rewrite("effects", (html) => html.replace("<em>light</em>", drawing).replace("</body>", script));
	execFileSync("npm", ["run", "build"], { cwd: join(root, "effects") });

	const page = await open("effects");
	const errors = [];
	page.on("pageerror", (error) => errors.push(error.message));
	for (const [name, [place, changed]] of Object.entries(EFFECTS)) {
		await visit(page, new URL(`?${name}`, page.url()).href);
		let step = 0;
		const provoke = async () => {
			const { x, y } = await (await page.$(place)).boundingBox();
			await page.mouse.move(x + 40 + (step % 2), Math.max(y, 0) + 20);
			await page.evaluate((top) => scrollTo(0, top), (step++ % 2) * 30);
			return (await page.$(changed)) !== null;
		};
		await expect.poll(provoke, { timeout: 30_000, message: name }).toBe(true);
		if (name === "count") await page.waitForFunction(() => document.querySelector("h1 em").textContent === "1,200+");
	}
	expect(errors).toEqual([]);
});

const BAKERY = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crumb</title><link rel="icon" href="/favicon.svg"><script type="module" src="/src/main.js"></script></head>
<body data-fx="grain progress">
<nav class="nav"><a href="#top">Crumb</a><a href="#contact">Order</a></nav>
<main>
<section class="hero" data-reveal><h1 data-fx="cascade">Bread worth <em>waking</em> for</h1>
<div class="hero-intro"><p class="lede">Sourdough from a wood oven, every morning at six.</p><a class="button" href="#contact">Order a loaf</a></div>
<div class="hero-art"><div class="plate"><svg aria-hidden="true"><use href="/art.svg#loaf"/></svg></div></div></section>
<section class="statement" data-reveal><p class="eyebrow">The bakery</p><h2>Flour, water, salt and two days.</h2></section>
<section class="closing" id="contact" data-reveal><h2>Come <em>early</em></h2><a class="button" href="mailto:crumb@example.com">Write to us</a></section>
</main><footer class="footer"><p>Crumb</p></footer></body></html>`;

test("a brief on standard input becomes a checked site, in a 16k window and with no compaction", async () => {
	const script = [
		runs("lpi site new editorial --palette cream"),
		reads("index.html"),
		writes("index.html", BAKERY),
		says("The site is ready."),
		edits("index.html", "#loaf", "#vessels"),
		runs("rm src/blocks/feature.css src/blocks/rail.css src/blocks/stats.css && lpi site check"),
		uses("browser_check", { url: "dist/index.html", expect: "A bakery's headline" }),
		says("VERDICT: PASS. The bakery's site is in dist/."),
	];
	const cwd = join(root, "bakery");
	mkdirSync(cwd);
	const stdin = "Build an editorial website for Crumb, a bakery.\n\nWarm colours.";
	const run = await scenario(script, { cwd, prompt: [], stdin, window: 16_384, limitMs: 500_000 });

	expect(run.told).toContain("there is no drawing #loaf");
	expect(run.told).toMatch(
		/src\/blocks\/rail.css:\d+: no element has .rail. Add the class to the markup, or delete this file/,
	);
	expect(run.told).toContain("PASS: the site meets every rule.");
	expect(run.requests).toHaveLength(script.length);
	expect(run.stderr).toContain("Gate passed: lpi site check");
	expect(run.file("dist/index.html")).toContain("Bread worth");
	expect(run.exitCode).toBe(0);
});
