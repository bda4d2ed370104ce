import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import type { Source } from "./sources.ts";
import type { Styles } from "./styles.ts";

interface View {
	name: "desktop" | "phone" | "calm";
	width: number;
	height: number;
	/** How a fault that shows only here says so. */
	when: string;
}

export const VIEWS: View[] = [
	{ name: "desktop", width: 1440, height: 900, when: "" },
	{ name: "phone", width: 390, height: 844, when: "on a phone, " },
	{ name: "calm", width: 1024, height: 768, when: "with reduced motion, " },
];

export interface Site {
	folder: string;
	/** The address of the home page. */
	home: string;
	sources: Source[];
	styles: Styles;
	/** The starter that it was made from, which holds it to the starters' stricter rules. */
	starter?: string;
}

/** One page of a site in the browser. */
export interface Tab {
	site: Site;
	page: Page;
	/** The page's file, for faults that no line of a stylesheet explains. */
	file: string;
}

export interface Visit extends Tab {
	view: View;
}

/** How many screens of a page are looked at. */
export const SCREENS = 40;

/** Scrolls, and lets the page draw what that sets off. */
export async function scrollTo(page: Page, top: number): Promise<void> {
	await page.evaluate(async (y) => {
		window.scrollTo({ top: y, behavior: "instant" });
		for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
	}, top);
	await sleep(20);
}

/** Goes down the page as a visitor would, which starts its reveals and lazy loads. */
export async function walk({ page, view }: Visit, atStop: () => Promise<unknown>): Promise<void> {
	const height = await page.evaluate(() => document.documentElement.scrollHeight);
	const step = Math.max(view.height * 0.7, height / SCREENS);
	for (let top = 0; top < height - view.height + step; top += step) {
		await scrollTo(page, top);
		await atStop();
	}
}

export const shoot = (page: Page): Promise<string> =>
	page.screenshot({ encoding: "base64", optimizeForSpeed: true, captureBeyondViewport: false });
