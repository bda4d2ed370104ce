import { isIPv6 } from "node:net";
import type { Browser } from "puppeteer-core";
import { launchChromium } from "../../shared/browser/chromium.ts";
import { fromHtml } from "../formats/html.ts";
import { isPlaceholder } from "../formats/junk.ts";
import { untilAborted } from "../net/deadline.ts";
import { statusError } from "../net/download.ts";
import { serveSocks } from "../net/socks.ts";
import { type Page, PageError, type Trip } from "../page.ts";

const UNREAD = new Set(["image", "media", "font"]);
const QUIET_MS = 400;
const SETTLE_MS = 5000;
const LONGEST_HTML = 20_000_000;

/** Loads the page and reads it once it has settled. `asked` collects the origins that the page itself wants. */
async function read(browser: Browser, url: URL, asked: Map<string, URL>, { guard, signal }: Trip): Promise<Page> {
	const tab = await (await browser.createBrowserContext({ downloadBehavior: { policy: "deny" } })).newPage();
	let failure: unknown;
	await tab.setRequestInterception(true);
	tab.on("request", async (request) => {
		const target = new URL(request.url());
		let allowed = !UNREAD.has(request.resourceType());
		if (allowed && target.protocol.startsWith("http")) {
			asked.set(`${target.hostname}:${target.port || (target.protocol === "https:" ? 443 : 80)}`, target);
			if (request.isNavigationRequest() && request.frame() === tab.mainFrame()) {
				await guard.enter(target).catch((error) => {
					[failure, allowed] = [error, false];
				});
			}
		}
		await (allowed ? request.continue() : request.abort()).catch(() => {});
	});
	tab.on("response", (response) => {
		const isPage = response.request().isNavigationRequest() && response.frame() === tab.mainFrame();
		if (isPage && response.status() >= 400) failure ??= statusError(response.status());
	});
	tab.on("dialog", (dialog) => dialog.dismiss().catch(() => {}));
	await tab.goto(url.href, { waitUntil: "domcontentloaded", timeout: 0, signal }).catch((error) => {
		throw failure ?? error;
	});
	const deadline = Date.now() + SETTLE_MS;
	for (;;) {
		// A page that polls never goes quiet, and is read as it stands.
		await tab.waitForNetworkIdle({ idleTime: QUIET_MS, timeout: SETTLE_MS, signal }).catch(() => {});
		const html = await tab.content().catch(() => "");
		signal.throwIfAborted();
		if (failure) throw failure;
		if (!tab.url().startsWith("http")) throw new PageError("passing", "its script led to a page that did not load");
		if (html.length > LONGEST_HTML) throw new PageError("final", "its scripts built a page that is too large");
		const page = fromHtml(html, new URL(tab.url()));
		if (!isPlaceholder(page) || Date.now() > deadline) return page;
	}
}

/**
 * A page after its scripts have run. Every connection goes through the guard, sockets and workers too, and only to a
 * host that the page asked for, so the browser cannot call its maker.
 */
export async function viaBrowser(url: URL, trip: Trip): Promise<Page> {
	const asked = new Map<string, URL>();
	const proxy = await serveSocks(async (host, port) => {
		const target = asked.get(`${isIPv6(host) ? `[${host}]` : host}:${port}`);
		if (!target) throw new Error("not asked for");
		return trip.guard.connect(target, trip.signal);
	});
	try {
		const browser = await launchChromium([
			`--proxy-server=${proxy.url}`,
			// Loopback would pass any proxy by, and so would DNS prefetching and WebRTC.
			"--proxy-bypass-list=<-loopback>",
			"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
			"--webrtc-ip-handling-policy=disable_non_proxied_udp",
		]);
		try {
			return await untilAborted(read(browser, url, asked, trip), trip.signal);
		} finally {
			await browser.close();
		}
	} finally {
		proxy.close();
	}
}
