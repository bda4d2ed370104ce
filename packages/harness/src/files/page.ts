import { createReadStream } from "node:fs";
import { formatSize } from "@earendil-works/pi-coding-agent";
import { plural } from "../shared/text.ts";
import type { FileCall } from "./call.ts";
import { countOf, withNewlines } from "./document.ts";
import { sniff } from "./encoding.ts";

/** No text is this sparse, so this many characters for each token always hold a full page. */
const CHARS_PER_TOKEN = 16;
const CHUNK_BYTES = 1 << 20;
const FOOTER_TOKENS = 60;

export interface Range {
	/** The first line, from 1. */
	from: number;
	limit: number;
	tokens: number;
}

export interface Page {
	text: string;
	/** The line after the page, if the file goes on. */
	next?: number;
}

/** The offset after `count` more lines, and how many of them there were. */
function skipLines(text: string, count: number): { at: number; skipped: number } {
	let [at, skipped] = [0, 0];
	for (; skipped < count; skipped++) {
		const end = text.indexOf("\n", at);
		if (end < 0) return { at: text.length, skipped };
		at = end + 1;
	}
	return { at, skipped };
}

const lineCount = (text: string): number => countOf(text, "\n") + (text && !text.endsWith("\n") ? 1 : 0);

const pastTheEnd = (name: string, lines: number) => new Error(`${name} has only ${plural(lines, "line")}.`);

/** As many whole lines as fit of `rest`, which starts at the range's first line. */
function fit({ room, ctx }: FileCall, rest: string, { from, limit, tokens }: Range, total: string): Page {
	const wanted = rest.slice(0, skipLines(rest, limit).at);
	const bounded = wanted.slice(0, tokens * CHARS_PER_TOKEN);
	const fits = bounded === wanted && room.count(wanted) <= tokens;
	if (fits && wanted === rest) return { text: rest };

	const start = fits ? wanted : room.clip(bounded, Math.max(tokens - FOOTER_TOKENS, FOOTER_TOKENS));
	const lines = start.slice(0, start.lastIndexOf("\n") + 1);
	if (lines) {
		const next = from + lineCount(lines);
		return { text: `${lines}\n[Lines ${from}-${next - 1} of ${total}. Next: offset=${next}]`, next };
	}
	// A line that fills a page by itself is generated code or data, of which a sample says enough.
	const sample = room.clip(start, room.sizes(ctx).log).toWellFormed();
	const next = skipLines(rest, 1).at < rest.length ? from + 1 : undefined;
	const more = next ? ` Next: offset=${next}` : "";
	return { text: `${sample}\n[Line ${from} of ${total} is too long to show. Search it with grep -o.${more}]`, next };
}

export function pageOfText(call: FileCall, text: string, range: Range): Page {
	const lines = lineCount(text);
	if (range.from > lines) throw pastTheEnd(call.name, lines);
	return fit(call, text.slice(skipLines(text, range.from - 1).at), range, String(lines));
}

/** A page of a file that is too large to hold, or undefined for a binary. It reads no further than the page. */
export async function pageOfStream(call: FileCall, size: number, range: Range): Promise<string | undefined> {
	let decoder: TextDecoder | undefined;
	let [line, rest] = [1, ""];
	for await (const chunk of createReadStream(call.target, { highWaterMark: CHUNK_BYTES })) {
		call.ctx.signal?.throwIfAborted();
		if (rest.length > range.tokens * CHARS_PER_TOKEN * 2) break;
		if (!decoder) {
			const codec = sniff(chunk);
			if (!codec) return;
			decoder = new TextDecoder(codec.name);
		}
		const text = decoder.decode(chunk, { stream: true });
		const { at, skipped } = skipLines(text, range.from - line);
		line += skipped;
		rest += text.slice(at);
	}
	if (!rest) throw pastTheEnd(call.name, line - 1);
	return fit(call, withNewlines(rest), range, `a ${formatSize(size)} file`).text;
}
