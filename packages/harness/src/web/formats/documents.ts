import { setImmediate } from "node:timers/promises";
import sniffEncoding from "html-encoding-sniffer";
import { parseFeed } from "htmlparser2";
import { messageOf } from "../../shared/run/endings.ts";
import type { Download } from "../net/download.ts";
import { type Page, PageError } from "../page.ts";
import { fromHtml } from "./html.ts";

const UNTYPED = ["", "application/octet-stream"];

async function fromPdf(bytes: Buffer, signal: AbortSignal): Promise<Page> {
	const { getDocumentProxy } = await import("unpdf");
	const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error) => {
		throw new PageError("final", `the PDF cannot be opened (${messageOf(error)})`);
	});
	try {
		const pages: string[] = [];
		for (let number = 1; number <= pdf.numPages; number++) {
			// Without a pause the time limit's timer would never get its turn.
			await setImmediate(undefined, { signal });
			const { items } = await (await pdf.getPage(number)).getTextContent();
			const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
			if (text.trim()) pages.push(`## Page ${number}\n\n${text}`);
		}
		if (pages.length === 0) throw new PageError("final", "the PDF has only pictures and no text");
		const { info } = await pdf.getMetadata();
		return { title: (info as { Title?: string }).Title ?? "", text: pages.join("\n\n") };
	} finally {
		await pdf.loadingTask.destroy();
	}
}

function fromFeed(xml: string, url: URL): Page | undefined {
	const feed = parseFeed(xml);
	if (!feed?.items.length) return;
	const items = feed.items.map(({ title = "", link = "", pubDate, description = "" }) => {
		const day = pubDate?.toJSON()?.slice(0, 10) ?? "";
		return `## ${title}\n${`${day} ${link}`.trim()}\n${fromHtml(description, url).text}`.trim();
	});
	return { title: feed.title ?? "", text: items.join("\n\n") };
}

/** What was downloaded, as text. `html` is there for a web page. Servers often name the wrong type, so the bytes decide. */
export async function toPage(
	{ url, contentType, bytes }: Download,
	signal: AbortSignal,
): Promise<Page & { html?: string }> {
	if (bytes.subarray(0, 20).includes("%PDF-")) return fromPdf(bytes, signal);
	const type = contentType.split(";")[0].trim().toLowerCase();
	const transportLayerEncodingLabel = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
	const options = { transportLayerEncodingLabel, defaultEncoding: "UTF-8", xml: type.endsWith("xml") };
	const text = new TextDecoder(sniffEncoding(bytes, options)).decode(bytes);
	const start = text.slice(0, 2000).trimStart();
	if (start.includes("\0") || /^(?:image(?!\/svg)|audio|video|font)/.test(type)) {
		throw new PageError("final", `it is not text (${type || "no type given"})`);
	}
	const feed = /^(?:<[?!][^>]*>\s*)*<(?:rss|feed|rdf:RDF)\b/.test(start) && fromFeed(text, url);
	if (feed) return feed;
	const isHtml = type.includes("html")
		? !/^(?:\{\s*"|\[\s*\{)/.test(start)
		: UNTYPED.includes(type) && /^<(?!\?xml)/.test(start);
	// JSON is not parsed, which would round its large numbers.
	return isHtml ? { ...fromHtml(text, url), html: text } : { title: "", text: text.replace(/\r\n?/g, "\n").trim() };
}
