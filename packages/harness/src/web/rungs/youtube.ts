import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runProgram } from "../../shared/processes/processes.ts";
import { readText } from "../../shared/text.ts";
import { fromHtml } from "../formats/html.ts";
import type { Page } from "../page.ts";

export const isYouTube = ({ hostname, pathname }: URL): boolean =>
	hostname === "youtu.be" ||
	(/(?:^|\.)youtube\.com$/.test(hostname) && /^\/(?:watch$|shorts\/|live\/|embed\/)/.test(pathname));

/** The words of WebVTT captions, a paragraph for each minute. Automatic captions repeat each line as they scroll. */
function transcript(captions: string, url: URL): string {
	let [html, last, minute] = ["", "", ""];
	for (const [, time, cue] of captions.matchAll(/^((?:\d+:)?\d\d:\d\d)\.\d+ --> .*\n((?:.+\n?)*)/gm)) {
		for (const line of cue.split("\n").map((text) => text.replace(/<[^>]*>/g, "").trim())) {
			if (!line || line === last) continue;
			html += time.slice(0, -3) === minute ? ` ${line}` : `<p>[${time}] ${line}`;
			[last, minute] = [line, time.slice(0, -3)];
		}
	}
	return fromHtml(html, url).text;
}

/** A video's description and captions. The video itself is not downloaded. */
export async function viaYtDlp(url: URL, signal: AbortSignal): Promise<Page> {
	const cwd = mkdtempSync(join(tmpdir(), "lpi-captions-"));
	try {
		const args = [
			...["--ignore-config", "--skip-download", "--no-playlist", "--ignore-errors", "--write-info-json"],
			...["--write-subs", "--write-auto-subs", "--sub-langs", "en,en-US,en-GB,.*-orig", "--sub-format", "vtt"],
			...["--output", "video", "--", url.href],
		];
		const { output } = await runProgram("yt-dlp", args, { cwd, signal });
		const files = readdirSync(cwd).sort((a, b) => a.length - b.length);
		const [info, captions] = [".json", ".vtt"].map((end) => files.find((name) => name.endsWith(end)));
		if (!info) throw new Error(output.trim().split("\n").at(-1));
		const { title = "", uploader, upload_date, description } = JSON.parse(readText(join(cwd, info)));
		const spoken = captions
			? transcript(readText(join(cwd, captions)), url)
			: "No captions could be had for this video.";
		const about = [uploader, upload_date?.replace(/(....)(..)/, "$1-$2-"), description].filter(Boolean).join("\n");
		return { title, text: `${about}\n\n## Transcript\n\n${spoken}`.trim() };
	} finally {
		rmSync(cwd, { recursive: true, force: true });
	}
}
