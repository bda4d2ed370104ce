import { launch, scratch } from "@lpi/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { findChromium, launchChromium } from "../../src/shared/browser/chromium.ts";
import { faultLines } from "../../src/sites/check/faults.ts";
import { checkSite } from "../../src/sites/check/index.ts";
import { FROM_STARTER, site } from "./pages.ts";

const browser = (await findChromium()) && (await launchChromium());
afterAll(() => browser?.close());

const check = async (files) => faultLines((await checkSite(scratch(files), browser)).faults);
const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.runIf(browser).concurrent("a page broken on purpose", () => {
	test("a build that fails, is not installed or writes nothing", async () => {
		const building = (build, more = {}) => check({ "package.json": { scripts: { build }, ...more } });
		expect(await building("echo noise; echo 'Error: src/a.js:3 bad'; exit 1")).toEqual([
			"[build] package.json: `npm run build` failed. Mend this:\nError: src/a.js:3 bad",
		]);
		expect(await building("no-such-builder", { devDependencies: { vite: "8" } })).toEqual(lines(/Run `npm install`/));
		expect(await building("true")).toEqual(lines(/wrote no index.html/));
		expect(await check({ "package.json": "{" })).toEqual(lines(/not valid JSON/));
	});

	test("style for markup that was never written", async () => {
		const body = `<p class="banner">Open</p><!-- <div class="banner__bg"> -->
			<style>\n.ghost { color: red }</style><script>document.querySelector(".banner__overlay") // "banner__bg"</script>`;
		const css = ".banner { padding: 0 }\n.banner__bg, .banner .banner__overlay { inset: 0 }";
		expect(await check(site(body, css))).toEqual([
			"[classes] index.html:7: no element has .ghost. Add the class to the markup, or delete its rules.",
			"[classes] style.css:4: no element has .banner__bg, .banner__overlay. Add the class to the markup, or delete its rules.",
		]);
	});

	test("tokens left in a page, an attribute or a script", async () => {
		const body = `<p title="{{ HINT }}">{{PRICE}}</p><img src="{{PHOTO}}"><script src="app.js"></script>`;
		expect(await check(site(body, "", { "app.js": `\r\ndocument.title = "{{NAME}}";` }))).toEqual([
			"[tokens] app.js:2: replace {{NAME}} with real content.",
			"[tokens] index.html:5: replace {{ HINT }} {{PRICE}} {{PHOTO}} with real content.",
		]);
	});

	test("errors in the console", async () => {
		const body = `<script>console.error("No oven")</script><script src="app.js"></script>`;
		expect(await check(site(body, "", { "app.js": "\nbake();" }))).toEqual([
			"[console] index.html:5: console.error: No oven. Mend the cause.",
			"[console] app.js:2: Uncaught ReferenceError: bake is not defined. Mend the cause.",
		]);
	});

	test("assets that are missing, unreadable or loaded late", async () => {
		const body = `<img hidden loading="lazy" src="my loaf.png"><img src="empty.png"><a href="menu.html">Menu</a>`;
		const found = await check(site(body, "h2 { background: url(crumbs.png) }", { "empty.png": "not a picture" }));
		expect(found.sort()).toEqual(
			lines(
				/^\[assets] index.html:5: empty.png cannot be shown/,
				/^\[assets] index.html:5: menu.html did not load \(404\)/,
				/^\[assets] index.html:5: my loaf.png did not load \(404\)/,
				/^\[assets] style.css:3: crumbs.png did not load \(404\)/,
			),
		);
	});

	test("a fault on a linked page", async () => {
		const menu = site(`<img src="bun.png">`)["index.html"];
		expect(await check(site(`<a href="menu.html">Menu</a>`, "", { "menu.html": menu }))).toEqual(
			lines(/^\[assets] menu.html:5: bun.png/),
		);
	});

	test("a box that is wider than a phone", async () => {
		expect(await check(site(`<div class="prices"><p>Rye</p></div>`, ".prices { width: 600px }"))).toEqual([
			"[sideways] style.css:3: div.prices (width: 600px) makes a 390px phone scroll 210px sideways. Let it shrink or wrap.",
		]);
	});

	test("a word that is wider than a phone, and no viewport", async () => {
		const page = `<!doctype html><h1 style="font-size: 10vw">Bread</h1><p id="long">${"loaf".repeat(40)}</p>`;
		expect(await check({ "index.html": page })).toEqual(lines(/name="viewport"/, /p#long makes a 390px phone scroll/));
	});

	test("text in its background's colour, also on a gradient, or never revealed", async () => {
		const body = `<p class="cream">Cream on cream</p><p class="night">Dark on dark</p>
			<div style="height: 2000px"></div><div class="reveal"><p>Never shown</p><p>Nor this</p></div>`;
		const css = `.cream { color: #f3ecdf }
			.night { background: linear-gradient(#222, #262626) }
			.reveal { opacity: 0 }`;
		expect(await check(site(body, css))).toEqual(
			lines(
				/^\[invisible] style.css:3: "Cream on cream" in p.cream \(color: #f3ecdf\) has the colour of its background/,
				/^\[invisible] style.css:1: "Dark on dark" in p.night/,
				/^\[invisible] style.css:5: div.reveal \(opacity: 0\) keeps "Never shown" transparent/,
			),
		);
	});

	test("text that only an animation would have shown", async () => {
		const css = `h2 { opacity: 0 } @keyframes in { to { opacity: 1 } }
			@media (prefers-reduced-motion: no-preference) { h2 { animation: in 0.2s forwards } }`;
		expect(await check(site("", css))).toEqual(lines(/with reduced motion, h2 .* keeps "Our loaves" transparent/));
	});

	test("one invisible paragraph among its like", async () => {
		const body = `<div style="height: 2000px"></div><p>First</p><p style="color: transparent">Second</p>`;
		expect(await check(site(body))).toEqual(lines(/"Second" in p/));
	});

	test("a preloader that never lifts", async () => {
		const css = ".curtain { position: fixed; inset: 0; background: black }";
		expect(await check(site(`<div class="curtain"></div>`, css))).toEqual(lines(/div.curtain .* covers "Daily bread"/));
	});

	test.for([
		["h1 { font-size: 2rem }", /style.css:3: h1 is 2.2vw .* Set its font-size between 9vw and 11vw/],
		["h2 { font-size: 9vw }", /h1 could be taken for a section heading \(144px against 130px\)/],
	])("a hero that is not at scale: %s", async ([css, fault]) => {
		expect(await check(site("", css))).toEqual(lines(fault));
	});

	test("a starter's stricter rules", async () => {
		const body = `<video data-fx="a b c d e"></video><a href="#gone">Rooms</a><svg><use href="art.svg#bun"/></svg>`;
		const art = { "art.svg": `<svg xmlns="http://www.w3.org/2000/svg"><symbol id="hills"/></svg>` };
		const css = ":root { --hero-size: 7vw }\nh1 { font-size: var(--hero-size) }";
		expect(await check(site(body, css, { ...FROM_STARTER, ...art }))).toEqual(
			lines(
				/no drawing #bun. Use one of #hills/,
				/the link to #gone leads nowhere/,
				/video has no poster/,
				/^\[hero] style.css:3: h1 is 7vw .* Set --hero-size between 9vw and 11vw/,
				/5 effects/,
			),
		);
	});

	test("styles and scripts that move with reduced motion", async () => {
		const body = `<p class="marquee">Fresh</p><p id="drift">Warm</p><script src="app.js"></script>`;
		const css = ".marquee { width: 50px; animation: go 3s infinite } @keyframes go { to { translate: 20px } }";
		const script = `setInterval(() => { document.querySelector("#drift").style.translate = "0 " + Math.random() + "px" }, 20)`;
		expect((await check(site(body, css, { "app.js": script }))).sort()).toEqual(
			lines(/^\[motion] app.js:1: p#drift still moves/, /^\[motion] style.css:3: p.marquee \(animation: go 3s/),
		);
	});

	test("a canvas that moves with reduced motion", async () => {
		const body = `<canvas></canvas><script>const pen = document.querySelector("canvas").getContext("2d");
			setInterval(() => { pen.reset(); pen.fillText(Date.now(), 9, 20) }, 30)</script>`;
		expect(await check(site(body))).toEqual(lines(/canvas still moves with reduced motion. Draw one still frame/));
	});
});

describe.runIf(browser).concurrent("no false alarm", () => {
	test("on the common ways to hide text and to toggle classes", async () => {
		const body = `<a class="skip" href="#main">Skip</a><span class="sr-only">For screen readers</span>
			<nav class="drawer"><a href="#">Off the screen</a></nav>
			<div class="photo"><div></div><p>White over a dark layer</p><span class="tip">A tooltip</span></div>
			<p class="gradient">Gradient letters</p><p class="outline">Outlined letters</p>
			<div class="slides"><p>First slide</p><p>Second slide</p></div>
			<div class="strip"><p>In view</p><p>Scrolled out</p></div>
			<div class="card">Rye <span>Read more</span></div>
			<details><summary>Question</summary><p>Answer</p></details><div class="folded"><p>Folded</p></div>
			<code>{{EXAMPLE}}</code><template><p class="later">Later</p></template>
			<button onclick="this.classList.toggle('pressed')">Menu</button>
			<main id="main" style="margin-top: 1500px"><p class="reveal">Shown on scroll</p></main>
			<link rel="stylesheet" href="grid.css"><script src="app.js"></script>`;
		const css = `h1 { font-size: 3.5rem }
			.skip { position: absolute; top: -99px }
			.sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }
			.drawer { position: fixed; inset: 0; translate: 100% } .drawer.open, .pressed, .later { translate: 0 }
			.photo { position: relative; color: #f6f0e4 } .photo div { position: absolute; inset: 0; z-index: -1; background: #123 }
			.tip { position: absolute; opacity: 0 }
			.gradient { color: transparent; background: linear-gradient(red, blue) text }
			.outline { color: transparent; -webkit-text-stroke: 1px black }
			.slides { display: grid } .slides p { grid-area: 1 / 1 } .slides p + p { opacity: 0 }
			.strip { display: flex; overflow: auto } .strip p { flex: 0 0 100% }
			.card span { opacity: 0 } .card:hover span { opacity: 1 }
			.folded { height: 0; overflow: hidden }
			.reveal { opacity: 0; transition: opacity 0.8s } .reveal.shown { opacity: 1 }
			.theme-dark, p:not(.absent) { outline: 0 }
			@media (prefers-reduced-motion: no-preference) { h2 { animation: bob 2s infinite } }
			@keyframes bob { 50.5% { translate: 0 4px } }`;
		const files = site(body, css, {
			"app.js": `onkeydown = ({ key }) => document.body.classList.add("open", "theme-" + key);
				new IntersectionObserver(([{ target, isIntersecting }]) => target.classList.toggle("shown", isIntersecting))
					.observe(document.querySelector(".reveal"));`,
			"grid.css": "/*! A library */ .col-1 { width: 8% }",
			"drafts/unlinked.css": ".sketch { color: red }",
			"notes.js": `"{{NOT_SHIPPED}}"`,
		});
		expect(await check(files)).toEqual([]);
	});

	test("on a build for a base path, saved with a BOM and CRLF", async () => {
		const page = site()["index.html"].replace("style.css", "/bakery/style.css");
		const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
		const files = {
			"package.json": saved(JSON.stringify({ scripts: { build: "cp -r src dist" } }, null, 1)),
			"src/index.html": saved(page),
			"src/style.css": saved(site()["style.css"]),
		};
		expect(await check(files)).toEqual([]);
	});
});

test.runIf(browser)("the command gives paths from where it was run, and exits with 3", async () => {
	const cwd = scratch({
		"my site/index.html": site("{{NAME}}")["index.html"],
		"my site/style.css": site()["style.css"],
	});
	expect(await launch(["site", "check", "my site"], { cwd })).toMatchObject({
		stdout: "[tokens] my site/index.html:5: replace {{NAME}} with real content.\nFAIL: 1 fault.\n",
		exitCode: 3,
	});
});

test("with no site or no browser, the command says so and does not pass", async () => {
	expect(await launch(["site", "check"])).toMatchObject({
		exitCode: 2,
		stderr: expect.stringContaining("lpi site new"),
	});
	const run = await launch(["site", "check"], { cwd: scratch(site()), env: { CHROME_PATH: "/no/chrome" } });
	expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("No Chrome or Chromium") });
});

test("a flood of faults is cut to five of a kind", () => {
	const faults = Array.from({ length: 40 }, (_, index) => ({ rule: "assets", at: "a.html", text: `${index}` }));
	expect(faultLines(faults).slice(4)).toEqual(["[assets] a.html: 4", "[assets] and 35 more faults of this kind."]);
});
