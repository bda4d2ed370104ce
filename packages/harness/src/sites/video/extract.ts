import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { ffmpeg, pictureSize, type Video } from "./ffmpeg.ts";

export const SHEET = "contact-sheet.jpg";
const LONG_SIDE = 1600;
/** The brightest grey, of 255, on which light text still reads well. */
const READABLE = 100;

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** How far the film must be dimmed for its brighter parts to carry text. */
async function scrimFor(draft: string): Promise<number> {
	await ffmpeg(`-i ${SHEET} -vf scale=12:9:flags=area -pix_fmt gray -f rawvideo greys`.split(" "), draft);
	const greys = new Uint8Array(readFileSync(join(draft, "greys"))).sort();
	const bright = greys[Math.floor(greys.length * 0.85)];
	return Number(clamp(1.2 * (1 - READABLE / bright), 0.2, 0.75).toFixed(2));
}

/** Writes the frames and the contact sheet into `draft`, and describes them as the page needs. */
export async function extract(video: Video, count: number, draft: string) {
	// Some builds of ffmpeg cannot write WebP.
	const type = (await ffmpeg(["-encoders"], draft)).includes("libwebp") ? "webp" : "jpg";
	const quality = type === "webp" ? "-c:v libwebp -quality 72 -compression_level 2" : "-q:v 5";
	const fit = `scale='min(${LONG_SIDE},iw)':'min(${LONG_SIDE},ih)':force_original_aspect_ratio=decrease`;
	const filter = `fps=${count / video.seconds},scale=iw*sar:ih,${fit}`;
	await ffmpeg(
		["-i", video.path, ...`-map 0:V:0 -vf ${filter} -frames:v ${count} ${quality} %04d.${type}`.split(" ")],
		draft,
	);
	const names = readdirSync(draft).sort();
	if (names.length < 2) throw new Failure("usage", `ffmpeg could not decode ${video.path}.`);

	const tiles = Array.from({ length: 9 }, (_, tile) => `file ${names[Math.round((tile / 8) * (names.length - 1))]}\n`);
	writeFileSync(join(draft, "tiles.txt"), tiles.join(""));
	const grid = "scale=340:340:force_original_aspect_ratio=decrease,tile=3x3:padding=4";
	await ffmpeg(`-f concat -i tiles.txt -vf ${grid} -frames:v 1 -q:v 4 ${SHEET}`.split(" "), draft);

	const scrim = await scrimFor(draft);
	const screens = clamp(Math.round(names.length / 18), 6, 16);
	return {
		names,
		film: { format: 1, frames: names.length, type, ...(await pictureSize(join(draft, names[0]))), screens, scrim },
	};
}
