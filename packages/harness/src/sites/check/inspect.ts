import type { Browser } from "puppeteer-core";
import { watchProblems } from "../../shared/browser/page-problems.ts";
import { messageOf } from "../../shared/run/endings.ts";
import { effectFaults } from "./effects.ts";
import type { Fault } from "./faults.ts";
import { heroFaults } from "./hero.ts";
import { invisibleFaults } from "./invisible.ts";
import { problemFault, shortAddress } from "./loading.ts";
import { motionFaults, watchMotion } from "./motion.ts";
import { installProbe } from "./probe.ts";
import { followReferences } from "./references.ts";
import { sidewaysFaults } from "./sideways.ts";
import { trackTexts } from "./texts.ts";
import { type Site, type Tab, VIEWS, type Visit, walk } from "./visit.ts";

export const MOST_PAGES = 10;
const PAGE_SECONDS = 400;
const HOME = "index.html";

export interface Inspection {
	faults: Fault[];
	/** The site's pages that links lead to, by file. */
	pages: Map<string, string>;
	loaded: Set<string>;
	classes: Set<string>;
}

const fileOf = (site: Site, address: string) =>
	shortAddress(site, address)
		.replace(/(^|\/)$/, "$1index.html")
		.replace(/(?<!\.html?)$/, ".html");

async function open({ page, view }: Visit, address: string): Promise<void> {
	await page.setViewport({ width: view.width, height: view.height });
	const motion = view.name === "calm" ? "reduce" : "no-preference";
	await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: motion }]);
	await page.goto(address, { waitUntil: "load", timeout: 60_000 });
	// A page that streams or polls is never idle, and is looked at all the same.
	await page.waitForNetworkIdle({ idleTime: 150, timeout: 3000 }).catch(() => {});
}

async function examine(visit: Visit, address: string, found: Inspection): Promise<void> {
	const { page, site, view, file } = visit;
	const { faults, pages } = found;
	await open(visit, address);
	const texts = await page.evaluateHandle(trackTexts);
	await walk(visit, () => texts.evaluate((all) => all.glance()));
	// Waiting for text that never shows is slow, and once is enough to fail.
	if (!faults.some(({ rule }) => rule === "invisible")) faults.push(...(await invisibleFaults(visit, texts)));

	if (view.name === "phone") faults.push(...(await sidewaysFaults(visit)));
	else if (view.name === "calm") faults.push(...(await motionFaults(visit)));
	else {
		if (file === HOME) faults.push(...(await heroFaults(visit)));
		const references = await followReferences(visit);
		faults.push(...references.faults, ...(await effectFaults(visit)));
		for (const link of references.pages) if (!pages.has(fileOf(site, link))) pages.set(fileOf(site, link), link);
	}
	for (const name of await page.evaluate(() => [...lpiProbe.classes])) found.classes.add(name);
}

async function examineViews(tab: Tab, address: string, found: Inspection): Promise<void> {
	const { page, site } = tab;
	page.on("dialog", (dialog) => dialog.dismiss().catch(() => {}));
	page.on("response", (response) => void (response.ok() && found.loaded.add(response.url())));
	await page.evaluateOnNewDocument(installProbe, site.styles.declarations);
	await page.evaluateOnNewDocument(watchMotion);
	for (const view of VIEWS) await examine({ ...tab, view }, address, found);
}

/** Opens the home page and those that links lead to, each in every view. */
export async function inspect(browser: Browser, site: Site): Promise<Inspection> {
	const pages = new Map([[HOME, site.home]]);
	const found: Inspection = { faults: [], pages, loaded: new Set(), classes: new Set() };
	for (const [file, address] of pages.entries().take(MOST_PAGES)) {
		const context = await browser.createBrowserContext();
		const tab = { site, file, page: await context.newPage() };
		const problems = watchProblems(tab.page);
		const { promise: hung, reject } = Promise.withResolvers();
		const timer = setTimeout(reject, PAGE_SECONDS * 1000, new Error(`no end after ${PAGE_SECONDS} s`));
		await Promise.race([examineViews(tab, address, found), hung]).catch((error) => {
			const text = `the page could not be examined (${messageOf(error)}). Look for a script that never ends or that leaves the page.`;
			found.faults.push({ rule: "console", at: file, text });
		});
		clearTimeout(timer);
		found.faults.push(...[...problems].map((problem) => problemFault(tab, problem)));
		await context.close();
	}
	return found;
}
