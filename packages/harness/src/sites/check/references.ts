import type { Fault } from "./faults.ts";
import { brokenAsset } from "./loading.ts";
import { locate } from "./sources.ts";
import type { Visit } from "./visit.ts";

/** Runs in the page. */
function findReferences() {
	const all = <Kind extends Element>(selector: string) => [...document.querySelectorAll<Kind>(selector)];
	const address = (element: Element, name: string) =>
		URL.parse(element.getAttribute(name) ?? "", document.baseURI)?.href ?? [];
	const hasTarget = (id: string) => document.getElementById(id) || document.getElementsByName(id).length > 0;
	return {
		media: [
			...all("img[src], video[src], audio[src], source[src]").flatMap((element) => address(element, "src")),
			...all("video[poster]").flatMap((element) => address(element, "poster")),
			...all("link[rel~=icon]").flatMap((element) => address(element, "href")),
		],
		undecoded: [
			...all<HTMLImageElement>("img").filter(
				(image) => image.complete && image.naturalWidth === 0 && !/\.svg|^data:/.test(image.currentSrc),
			),
			...all<HTMLVideoElement>("video").filter((video) => video.error),
		].flatMap(({ currentSrc }) => currentSrc || []),
		symbols: all("use[href]").flatMap((use) => address(use, "href")),
		links: all("a[href]").flatMap((link) => address(link, "href")),
		// Hashes such as `#/shop` belong to a router.
		anchors: all("a[href^='#']")
			.map((link) => link.getAttribute("href") ?? "")
			.filter((href) => /^#(?!top$)[\w-]+$/i.test(href) && !hasTarget(href.slice(1))),
		posterless: all("video:not([poster])").map((video) => lpiProbe.culprit(video, /^$/).selector),
	};
}

/** Tries what the page refers to, also what a browser loads late or never. Gives the site's pages that it links to. */
export async function followReferences(visit: Visit): Promise<{ faults: Fault[]; pages: string[] }> {
	const { page, site, file } = visit;
	const found = await page.evaluate(findReferences);
	const own = (addresses: string[]) => [...new Set(addresses)].filter((address) => address.startsWith(site.home));
	const markup = await (await fetch(page.url())).text();
	const faults: Fault[] = [];
	const pages: string[] = [];

	const links = own(found.links.map((link) => link.replace(/[?#].*/, "")));
	for (const address of [...own(found.media), ...links]) {
		const { ok, status, headers } = await fetch(address, { method: "HEAD" });
		const { pathname } = new URL(address);
		// A link that a script drew and that names no file is a route of that script.
		const isRoute =
			links.includes(address) &&
			!/\.\w+$/.test(pathname) &&
			!markup.includes(`${pathname.split("/").findLast(Boolean)}`);
		if (!ok && !isRoute) faults.push(brokenAsset(visit, address, `did not load (${status})`));
		else if (ok && headers.get("content-type")?.includes("html")) pages.push(address);
	}
	for (const address of found.undecoded) faults.push(brokenAsset(visit, address, "cannot be shown"));

	const add = (needle: string, text: string) =>
		faults.push({ rule: "assets", at: locate(site.sources, needle) ?? file, text });
	for (const address of own(found.symbols).filter((symbol) => /\.svg#/.test(symbol))) {
		const ids = [...(await (await fetch(address)).text()).matchAll(/\bid=["']([^"']+)/g)].map(([, id]) => `#${id}`);
		const { hash } = new URL(address);
		if (ids.length > 0 && !ids.includes(hash))
			add(`.svg${hash}`, `there is no drawing ${hash}. Use one of ${ids.slice(0, 10).join(" ")}.`);
	}
	for (const href of found.anchors)
		add(`"${href}"`, `the link to ${href} leads nowhere. Give a section that id, or change the link.`);
	for (const selector of site.starter ? found.posterless : [])
		add("<video", `${selector} has no poster. Add poster="…".`);
	return { faults, pages };
}
