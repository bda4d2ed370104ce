import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "puppeteer-core";
import { watchProblems } from "../shared/browser/page-problems.ts";
import { messageOf } from "../shared/run/endings.ts";
import { brokenMedia, outlinePage } from "./outline.ts";
import type { CheckArgs } from "./tool.ts";

export interface Inspection {
	/** False when nothing is at the address: no server, or a 404. */
	found: boolean;
	/** Errors of the page and its assets. */
	problems: string[];
	/** Steps of the call that could not be done. They are the call's fault, not the page's. */
	misses: string[];
	outline: string[];
	/** A JPEG, in base64. */
	screenshot?: string;
}

const LOAD_MS = 20_000;
const CHECK_MS = 60_000;
const MOST_SCREENS = 4;

async function settle(page: Page): Promise<void> {
	// A page that streams or polls is never idle, and is still worth a look.
	await page.waitForNetworkIdle({ idleTime: 200, timeout: 3000 }).catch(() => {});
}

async function act(page: Page, { clickSelector, scrollTo, waitMs }: CheckArgs): Promise<string[]> {
	const misses: string[] = [];
	const miss = (step: string) => (error: unknown) =>
		void misses.push(`${step} failed: ${messageOf(error).split("\n")[0]}`);
	if (clickSelector) await page.click(clickSelector).catch(miss("The click"));
	if (scrollTo) {
		const scroll = (where: string) => {
			const range = document.documentElement.scrollHeight - innerHeight;
			const [, amount, unit] = /^(\d+(?:\.\d+)?)(%|px)?$/.exec({ top: "0", bottom: "100%" }[where] ?? where) ?? [];
			if (amount)
				return window.scrollTo({
					top: unit === "%" ? (range * Number(amount)) / 100 : Number(amount),
					behavior: "instant",
				});
			const element = document.querySelector(where);
			if (!element) throw new Error(`nothing matches ${where}`);
			element.scrollIntoView({ behavior: "instant" });
		};
		await page.evaluate(scroll, scrollTo).catch(miss("The scroll"));
	}
	if (clickSelector || scrollTo) await settle(page);
	// Gives entrance animations and timers their moment.
	await sleep(waitMs ?? 300);
	return misses;
}

async function capture(page: Page, fullPage: boolean, side: number): Promise<string> {
	const view = await page.evaluate(() => ({
		x: scrollX,
		y: scrollY,
		width: innerWidth,
		height: innerHeight,
		whole: document.documentElement.scrollHeight,
	}));
	const area = fullPage ? { ...view, x: 0, y: 0, height: Math.min(view.whole, view.height * MOST_SCREENS) } : view;
	const scale = Math.min(1, side / Math.sqrt(area.width * area.height * 1.5));
	const clip = { x: area.x, y: area.y, width: area.width, height: area.height, scale };
	return page.screenshot({ type: "jpeg", quality: 75, encoding: "base64", clip, captureBeyondViewport: fullPage });
}

/** Opens a page in a profile of its own and looks at it. Without `imageSide` it takes the outline, not a picture. */
export async function inspect(
	browser: Browser,
	url: string,
	args: CheckArgs,
	imageSide: number | undefined,
	cancel?: AbortSignal,
): Promise<Inspection> {
	const context = await browser.createBrowserContext({ downloadBehavior: { policy: "deny" } });
	const signal = AbortSignal.any([AbortSignal.timeout(CHECK_MS), ...(cancel ? [cancel] : [])]);
	// Closing the profile ends every wait, also on a script that never returns.
	const close = () => context.close().catch(() => {});
	signal.addEventListener("abort", close);
	const page = await context.newPage();
	const problems = watchProblems(page);
	const seen: Inspection = { found: true, problems: [], misses: [], outline: [] };
	try {
		signal.throwIfAborted();
		page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
		const { mobile = false, width = mobile ? 390 : 1400, height = mobile ? 844 : 900 } = args;
		await page.setViewport({ width, height, isMobile: mobile, hasTouch: mobile });
		const response = await page.goto(url, { timeout: LOAD_MS });
		seen.found = response?.status() !== 404;
		// A lazy picture far down the page is an asset too.
		await page
			.evaluate(() => {
				for (const image of document.images) image.loading = "eager";
			})
			.catch(() => {});
		await settle(page);
		seen.misses = await act(page, args);
		for (const source of await page.evaluate(brokenMedia)) {
			if (![...problems].some((known) => known.endsWith(source))) problems.add(`Cannot be shown: ${source}`);
		}
		if (imageSide) seen.screenshot = await capture(page, args.fullPage ?? false, imageSide);
		else seen.outline = await page.evaluate(outlinePage);
	} catch (error) {
		cancel?.throwIfAborted();
		if (/^net::ERR_(CONNECTION_REFUSED|HTTP_RESPONSE_CODE|UNSAFE_PORT|SSL_PROTOCOL)/.test(messageOf(error)))
			seen.found = false;
		problems.add(signal.aborted ? "The page stopped answering." : `The page did not load: ${messageOf(error)}`);
	} finally {
		seen.problems = [...problems];
		signal.removeEventListener("abort", close);
		await close();
	}
	return seen;
}
