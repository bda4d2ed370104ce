import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { projectFile } from "../disk/project-file.ts";
import { readText } from "../text.ts";

const FORMAT = 1;
const KEPT_MS = 30 * 86_400_000;

/** What came of fetching an address. */
export interface Visit {
	url: string;
	/** In milliseconds since 1970. */
	at: number;
	title?: string;
	failure?: string;
	/** Until when the failure is not worth another try, in any session. */
	until?: number;
}

/** An address as a model or a person writes it. Throws unless it is a web address. */
export function webAddress(text: string): URL {
	const bare = text
		.trim()
		.replace(/^[<"'`](.*)[>"'`]$/, "$1")
		.replace(/^\[[^\]]*\]\((.+)\)$/, "$1")
		.replace(/^\/\/(?=[\w-]+\.)/, "");
	// Servers on one's own network, and those on a port of their own, seldom have a certificate.
	const local = /^(?:localhost|[\d.]+|\[.*\]|[\w.-]+\.(?:localhost|local|lan))(?:[:/]|$)|^[\w.-]+:(?!8?443\b)\d/i.test(
		bare,
	);
	const url = URL.parse(/^[a-z][\w+.-]*:(?!\d)|^[/.~]/i.test(bare) ? bare : `${local ? "http" : "https"}://${bare}`);
	if (url?.protocol === "http:" || url?.protocol === "https:") return url;
	throw new Error(`"${text}" is not a web address. Give one that starts with http:// or https://; use read for files.`);
}

/** The same for all spellings of one page's address. */
export function pageKey(address: string): string {
	const { host, pathname, searchParams, hash } = webAddress(address);
	const query = [...searchParams].filter(([name]) => !/^(?:utm_\w+|fbclid|gclid)$/.test(name)).sort();
	const route = /^#[/!]/.test(hash) ? hash : "";
	return `${host.replace(/^www\./, "")}${pathname.replace(/\/$/, "")}?${new URLSearchParams(query)}${route}`;
}

export const LINK = /\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,500})\]\(https?:[^\s()]*\)/g;

/** Markdown with only the words of its links. */
export const withoutLinks = (text: string): string => (text.includes("](") ? text.replace(LINK, "$1") : text);

/** The pages that were fetched for a project: for each, a record and its text. A file has one writer and no lock. */
export function pageStore(cwd: string) {
	const folder = projectFile(cwd, "pages");
	const base = (url: string) => join(folder, createHash("sha256").update(pageKey(url)).digest("hex").slice(0, 12));
	const textPath = (url: string) => `${base(url)}.md`;
	const files = () => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

	/** A record that is missing, damaged or of another format only costs a new fetch. */
	function readVisit(path: string): Visit | undefined {
		try {
			const { format, ...visit } = JSON.parse(readText(path));
			return format === FORMAT ? visit : undefined;
		} catch {
			return undefined;
		}
	}

	return {
		textPath,
		visit: (url: string) => readVisit(`${base(url)}.json`),
		text: (url: string) => (existsSync(textPath(url)) ? readText(textPath(url)) : undefined),
		/** Newest first. */
		visits: (): Visit[] =>
			files()
				.flatMap((path) => (path.endsWith(".json") && readVisit(path)) || [])
				.sort((a, b) => b.at - a.at),
		async save(visit: Visit, text?: string): Promise<void> {
			const { writeFileSync } = await import("atomically");
			const options = { mode: 0o600, fsync: false };
			if (text !== undefined) writeFileSync(textPath(visit.url), text, options);
			writeFileSync(`${base(visit.url)}.json`, JSON.stringify({ format: FORMAT, ...visit }), options);
		},
		prune(): void {
			for (const path of files()) {
				const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
				if (Date.now() - changed > KEPT_MS) rmSync(path, { force: true });
			}
		},
	};
}
