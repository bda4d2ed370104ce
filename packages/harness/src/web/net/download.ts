import { once } from "node:events";
import { type IncomingMessage, request, STATUS_CODES } from "node:http";
import { isIP } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { connect as secure } from "node:tls";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { PageError, type Trip } from "../page.ts";
import { bareHost } from "./addresses.ts";

const MAX_MB = 20;
const MAX_REDIRECTS = 10;
export const USER_AGENT = "Mozilla/5.0 (compatible; lpi)";
const HEADERS = {
	"user-agent": USER_AGENT,
	accept: "text/markdown, text/html;q=0.9, */*;q=0.8",
	"accept-encoding": "gzip, br",
};

export interface Download {
	/** Where the redirects ended. */
	url: URL;
	contentType: string;
	bytes: Buffer;
}

const tooLarge = () => new PageError("final", `it is larger than ${MAX_MB} MB`);

/** Reads a body, and gives up as soon as it is too large. */
export async function readBounded(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
	const chunks: Uint8Array[] = [];
	let size = 0;
	for await (const chunk of body) {
		size += chunk.length;
		if (size > MAX_MB * 2 ** 20) throw tooLarge();
		chunks.push(chunk);
	}
	return Buffer.concat(chunks);
}

export function statusError(status: number): PageError {
	const kind = status === 403 ? "blocked" : status >= 500 || status === 408 || status === 429 ? "passing" : "final";
	return new PageError(kind, `HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim());
}

/** `fetch` cannot be handed a socket, and so not be held to the addresses that the guard has checked. */
async function open(url: URL, cookies: string[], { guard, signal }: Trip): Promise<IncomingMessage> {
	await guard.enter(url);
	const plain = await guard.connect(url, signal);
	const host = bareHost(url.hostname);
	const socket =
		url.protocol === "https:" ? secure({ socket: plain, host, servername: isIP(host) ? undefined : host }) : plain;
	const asked = request({
		path: url.pathname + url.search,
		auth: url.username ? decodeURIComponent(`${url.username}:${url.password}`) : undefined,
		headers: { ...HEADERS, host: url.host, ...(cookies.length > 0 && { cookie: cookies.join("; ") }) },
		createConnection: () => socket,
		signal,
	});
	// An error after the headers reaches the reader through the response.
	asked.on("error", () => {});
	return (await once(asked.end(), "response"))[0];
}

function unpacked(response: IncomingMessage): Readable {
	const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
	if (!/gzip|deflate|br/.test(encoding)) return response;
	return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

/** Where a stub of a page sends its reader at once. */
function refreshTarget(bytes: Buffer): string | undefined {
	const tag =
		bytes.length < 4096 && /<meta[^>]+http-equiv=["']?refresh[^>]*>/i.exec(bytes.toString().split(/<noscript/i)[0]);
	return tag ? /=["']?[0-5]\s*;\s*url\s*=\s*'?([^"'>]+)/i.exec(tag[0])?.[1].replaceAll("&amp;", "&") : undefined;
}

/** Gets an address, following redirects as far as the guard allows. */
export async function download(start: URL, trip: Trip): Promise<Download> {
	// Some sites redirect until a cookie of theirs comes back. None outlives this download.
	const cookies = new Map<string, string[]>();
	let url = start;
	for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
		const response = await open(url, cookies.get(url.origin) ?? [], trip);
		const { statusCode = 0, headers } = response;
		const given = headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]) ?? [];
		cookies.set(url.origin, [...new Set([...given, ...(cookies.get(url.origin) ?? [])])]);
		// Headers arrive as Latin-1, and servers write an address in UTF-8.
		let next =
			statusCode >= 300 && statusCode < 400 ? Buffer.from(headers.location ?? "", "latin1").toString() : undefined;
		try {
			if (!next) {
				if (statusCode >= 300) throw statusError(statusCode);
				if (Number(headers["content-length"]) > MAX_MB * 2 ** 20) throw tooLarge();
				const [bytes, contentType] = [await readBounded(unpacked(response)), headers["content-type"] ?? ""];
				next = /html/i.test(contentType) ? refreshTarget(bytes) : undefined;
				if (!next) return { url, contentType, bytes };
			}
		} finally {
			response.destroy();
		}
		const hash = url.hash;
		url = new URL(next, url);
		url.hash ||= hash;
		if (!/^https?:$/.test(url.protocol)) throw new PageError("final", `it redirects to a ${url.protocol} address`);
	}
	throw new PageError("final", `it redirects more than ${MAX_REDIRECTS} times`);
}
