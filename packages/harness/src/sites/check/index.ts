import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { plural } from "../../shared/text.ts";
import { filesUnder, starterOf } from "../files.ts";
import { sampleNote } from "../sample.ts";
import { build } from "./build.ts";
import { classFaults } from "./classes.ts";
import { distinct, type Fault } from "./faults.ts";
import { inspect, MOST_PAGES } from "./inspect.ts";
import { shortAddress } from "./loading.ts";
import { serveSite } from "./serve.ts";
import { readAll, readSources } from "./sources.ts";
import { readStyles } from "./styles.ts";
import { tokenFaults } from "./tokens.ts";

export interface Verdict {
	faults: Fault[];
	/** Worth knowing, but no reason to fail. */
	notes: string[];
}

/** Builds the site in `folder` and holds it to every rule. */
export async function checkSite(folder: string, browser: Browser): Promise<Verdict> {
	const root = await build(folder);
	if (typeof root !== "string") return { faults: [root], notes: [] };

	const sources = readSources(folder, root);
	const styles = readStyles(sources);
	const server = await serveSite(root, root !== folder);
	const site = { folder, home: server.home, sources, styles, starter: starterOf(folder) };
	const seen = await inspect(browser, site).finally(server.close);

	const loaded = [...seen.loaded].filter((address) => address.startsWith("http"));
	const own = loaded.filter((address) => address.startsWith(site.home));
	const code = own.map((address) => shortAddress(site, address)).filter((path) => /\.(m?js|css|json)$/.test(path));
	const pages = filesUnder(root).filter((path) => /\.html?$/i.test(path));
	const shipped = readAll(root, [...pages, ...new Set(code.filter((path) => existsSync(join(root, path))))]);
	const faults = distinct([
		...styles.faults,
		// An address that is still a token is the token rule's to report.
		...seen.faults.filter(({ rule, text }) => rule !== "assets" || !text.includes("{{")),
		...tokenFaults(sources, shipped),
		...classFaults(styles.classes, { rendered: seen.classes, sources, shipped }),
	]);

	const hosts = new Set(loaded.map((address) => new URL(address).host)).difference(new Set([new URL(site.home).host]));
	const unvisited = seen.pages.size - MOST_PAGES;
	const notes = [
		sampleNote(folder),
		hosts.size > 0 && `The site loads from ${[...hosts].join(", ")}, so it will not work offline.`,
		unvisited > 0 && `Only the first ${MOST_PAGES} pages were opened, which leaves ${plural(unvisited, "page")}.`,
	];
	return { faults, notes: notes.filter((note) => typeof note === "string") };
}
