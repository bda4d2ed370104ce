import which from "which";
import { toPage } from "./formats/documents.ts";
import { isPlaceholder, needsScripts, refuseJunk } from "./formats/junk.ts";
import { attempt } from "./net/deadline.ts";
import { download } from "./net/download.ts";
import { type Page, PageError, type Trip } from "./page.ts";
import { viaBrowser } from "./rungs/browser.ts";
import { isGitHub, viaGh } from "./rungs/github.ts";
import { mayLeave, viaJina } from "./rungs/jina.ts";
import { isYouTube, viaYtDlp } from "./rungs/youtube.ts";

const READERS = [
	{ program: "gh", knows: isGitHub, read: viaGh },
	{ program: "yt-dlp", knows: isYouTube, read: viaYtDlp },
];

export interface Fetched extends Page {
	/** Where the redirects ended. */
	url: URL;
	/** What the reader should know about how the page was had. */
	caveat?: string;
}

function readable(page: Page): Page {
	refuseJunk(page);
	if (isPlaceholder(page)) throw new PageError("blocked", "it has no text");
	return page;
}

/** Tries the ways of getting a page, the cheapest first. Throws a `PageError` with the reason of each. */
export async function climb(start: URL, setup: Omit<Trip, "signal">, interrupt?: AbortSignal): Promise<Fetched> {
	const failures: PageError[] = [];
	let url = start;
	let thin: Page | undefined;
	let scripted = false;

	/** Nothing on a failure that the next rung may get round. */
	async function rung(name: string, get: (trip: Trip) => Promise<Page | undefined>): Promise<Page | undefined> {
		try {
			return await attempt(setup.settings.timeout, interrupt, (signal) => get({ ...setup, signal }));
		} catch (error) {
			if (!(error instanceof PageError) || error.kind === "final") throw error;
			failures.push(new PageError(error.kind, name ? `${name}: ${error.message}` : error.message));
		}
	}

	async function direct(trip: Trip): Promise<Page | undefined> {
		const downloaded = await download(start, trip);
		url = downloaded.url;
		const { html, ...page } = await toPage(downloaded, trip.signal);
		// Of plain text, only a single line can be told from a file that lists such errors.
		if (html === undefined) return /^[{[]|\n/.test(page.text) ? page : readable(page);
		refuseJunk(page);
		scripted = needsScripts(page, html);
		if (!scripted) return readable(page);
		if (!isPlaceholder(page)) thin = page;
	}

	const reader = READERS.find(({ program, knows }) => knows(start) && which.sync(program, { nothrow: true }));
	let page = reader && (await rung(reader.program, ({ signal }) => reader.read(start, signal)));
	page ??= await rung("", direct);
	if (!page && scripted) page = await rung("browser", async (trip) => readable(await viaBrowser(url, trip)));
	if (!page && setup.keys.jina) {
		page = await rung("Jina", async (trip) =>
			(await mayLeave(start, trip)) ? readable(await viaJina(start, trip)) : undefined,
		);
	}
	if (page) return { ...page, url };
	const reasons = failures.map(({ message }) => message.replace(/\.$/, "")).join("; ");
	if (thin) return { ...thin, url, caveat: `Scripts may add more to this page, and could not be run (${reasons}).` };
	throw new PageError(failures.some(({ kind }) => kind === "passing") ? "passing" : "blocked", reasons);
}
