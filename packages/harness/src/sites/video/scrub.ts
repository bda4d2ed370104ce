import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { readText } from "../../shared/text.ts";
import { tokensIn } from "../check/tokens.ts";
import { starterOf } from "../files.ts";
import { checkCommand, inFolder } from "../shell.ts";
import { PICK_OPTIONS } from "../start/command.ts";
import { createSite } from "../start/create.ts";
import { askedPicks, showPicks } from "../start/picks.ts";
import { STARTERS } from "../start/starters.ts";
import { parse } from "../usage.ts";
import { clamp, extract, SHEET } from "./extract.ts";
import { probeVideo, type Video, withDraft } from "./ffmpeg.ts";

const LONGEST_SECONDS = 300;
const FRAMES = { aSecond: 15, least: 48, usual: 180, most: 600 };
const FRAME_FILE = /^\d{4}\.(avif|webp|jpg)$/;

function frameCount(video: Video, asked: unknown): number {
	const wanted = Number(asked ?? clamp(Math.round(video.seconds * FRAMES.aSecond), FRAMES.least, FRAMES.usual));
	if (!Number.isInteger(wanted) || wanted < 2 || wanted > FRAMES.most) {
		throw new Failure("usage", `--frames takes a whole number from 2 to ${FRAMES.most}.`);
	}
	return Math.min(wanted, video.frames);
}

/** Describes the new film to the page. The scrim follows it, unless someone has chosen another than the last film's. */
function describeFilm(folder: string, film: { scrim: number }): void {
	const [about, tokens] = [join(folder, "src/film.json"), join(folder, "src/tokens.css")];
	const last = readText(about).match(/"scrim": *([\d.]+)/)?.[1] ?? STARTERS.scrub.tokens["--scrim"];
	writeFileSync(tokens, readFileSync(tokens, "utf8").replace(`--scrim: ${last};`, `--scrim: ${film.scrim};`));
	writeFileSync(about, `${JSON.stringify(film, null, "\t")}\n`);
}

function nextSteps(folder: string): string {
	const page = join(folder, "index.html");
	const tokens = [...tokensIn({ path: page, text: readText(page) }).keys()];
	return [
		`Read ${join(folder, SHEET)}: 9 stills in reading order. The headline lies over still 1, the three beats over 3, 5 and 7, the closing over 9.`,
		tokens.length > 0 && `Fill these in ${page}: ${tokens.join(" ")}`,
		`Then: ${existsSync(join(folder, "node_modules")) ? "" : `${inFolder(folder, "npm install")} && `}${checkCommand(folder)}`,
	]
		.filter(Boolean)
		.join("\n");
}

export async function run(argv: string[]): Promise<number> {
	const { values, positionals } = parse(argv, { ...PICK_OPTIONS, frames: { type: "string" } }, 2);
	const { frames, ...options } = values;
	if (!positionals[0]) throw new Failure("usage", "Name a video: lpi site setup-scrub VIDEO [FOLDER]");
	const folder = resolve(positionals[1] ?? ".");
	const asked = askedPicks(STARTERS.scrub.axes, options);
	const isNew = starterOf(folder) !== "scrub";
	if (!isNew && showPicks(asked)) {
		throw new Failure("usage", `${folder} has its picks already. Leave them out, and edit src/tokens.css instead.`);
	}
	const video = await probeVideo(positionals[0], LONGEST_SECONDS);
	const count = frameCount(video, frames);

	mkdirSync(folder, { recursive: true });
	await withDraft(folder, async (draft) => {
		const { names, film } = await extract(video, count, draft);
		if (isNew)
			console.log(`Created the scrub site in ${folder}: ${showPicks(await createSite("scrub", folder, asked))}`);
		const target = join(folder, "public/frames");
		mkdirSync(target, { recursive: true });
		for (const name of readdirSync(target)) if (FRAME_FILE.test(name)) rmSync(join(target, name));
		for (const name of names) renameSync(join(draft, name), join(target, name));
		renameSync(join(draft, SHEET), join(folder, SHEET));
		describeFilm(folder, film);
		console.log(
			`${video.seconds.toFixed(1)} s became ${film.frames} frames of ${film.width}x${film.height}, over ${film.screens} screens of scroll.`,
		);
	});
	console.log(nextSteps(relative(".", folder)));
	return 0;
}
