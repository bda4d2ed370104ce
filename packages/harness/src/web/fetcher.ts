import type { Harness } from "../shared/harness.ts";
import { pageKey, pageStore, webAddress } from "../shared/research/pages.ts";
import { readKeys } from "./keys.ts";
import { climb, type Fetched } from "./ladder.ts";
import type { Ledger } from "./ledger.ts";
import { createGuard, locateByDns } from "./net/guard.ts";
import { PageError } from "./page.ts";

const FRESH_MS = 10 * 60_000;
const FRESH_PAGES = 4;
const DEAD_MS = 24 * 3_600_000;

export interface Stored extends Fetched {
	/** The file with the whole text. */
	file: string;
	isPrivate: boolean;
}

const withoutLogin = ({ origin, pathname, search, hash }: URL) => origin + pathname + search + hash;

/** Fetches pages for one session: stores each for the quote check, and holds the model to the ledger. */
export function createFetcher(lpi: Pick<Harness, "cwd" | "settings">, ledger: Ledger, locate = locateByDns) {
	const pages = pageStore(lpi.cwd);
	/** The last few public pages, so that a second goal costs no second download. */
	const fresh = new Map<string, { at: number; page: Stored }>();
	pages.prune();

	function refuseFailed(url: URL, key: string): void {
		const { url: failed, failure, until = 0 } = pages.visit(url.href) ?? {};
		const stillDead = failed === url.href && until > Date.now() && !ledger.userNamed(url);
		const reason = ledger.reason(key) ?? (stillDead ? failure : undefined);
		if (reason) throw new Error(`${url} already FAILED (${reason}), and was not tried again. Use another source.`);
	}

	return async function fetchPage(address: string, signal?: AbortSignal): Promise<Stored> {
		const url = webAddress(address);
		// A failure over https says nothing about http, nor one with "www." about the bare name.
		const key = `${url.origin} ${pageKey(url.href)}`;
		const at = Date.now();
		const known = fresh.get(key);
		if (known && at - known.at < FRESH_MS) return known.page;
		refuseFailed(url, key);
		const guard = createGuard(locate);
		try {
			const fetched = await climb(url, { guard, keys: readKeys(), settings: lpi.settings.web }, signal);
			const whole = `${fetched.title}\n\n${fetched.text}`.trimStart();
			for (const href of new Set([url, fetched.url].map(withoutLogin))) {
				await pages.save({ url: href, at, title: fetched.title }, whole);
			}
			const page = { ...fetched, file: pages.textPath(url.href), isPrivate: guard.wasPrivate };
			if (!page.isPrivate) fresh.set(key, { at, page });
			for (const old of [...fresh.keys()].slice(0, -FRESH_PAGES)) fresh.delete(old);
			return page;
		} catch (error) {
			if (!(error instanceof PageError)) throw error;
			const [what, reason, isPrivate] = [withoutLogin(url), error.message, guard.wasPrivate];
			ledger.add(key, { what, reason, isPrivate, passing: error.kind === "passing" });
			const until = error.kind === "final" && !isPrivate ? at + DEAD_MS : undefined;
			await pages.save({ url: what, at, failure: reason, until });
			throw new Error(`${what} FAILED: ${reason}. ${isPrivate ? "Fix that first." : "Use another source."}`);
		}
	};
}
