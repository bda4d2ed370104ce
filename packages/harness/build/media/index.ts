// Makes the starters' pictures and footage from nothing but arithmetic: node packages/harness/build/media/index.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { drawings } from "./drawings.ts";
import { ridges } from "./ridges.ts";
import { silk } from "./silk.ts";

const [WIDTH, HEIGHT] = [1280, 720];
const SCRUB_FRAMES = 48;

/** Paints the RGB frame at `time`, from 0 to 1. */
type Painter = (width: number, height: number, time: number) => Uint8ClampedArray;

const moments = (count: number) => Array.from({ length: count }, (_, index) => index / count);
const starter = (path: string) => join(import.meta.dirname, "../../starters", path);

async function encode(paint: Painter, times: number[], options: string, output: string): Promise<void> {
	const input = `-v error -y -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r 24 -i -`;
	const ffmpeg = spawn("ffmpeg", [...`${input} ${options}`.split(" "), starter(output)], {
		stdio: ["pipe", "inherit", "inherit"],
	});
	Readable.from(times)
		.map((time) => Buffer.from(paint(WIDTH, HEIGHT, time).buffer))
		.pipe(ffmpeg.stdin);
	const [code] = await once(ffmpeg, "close");
	if (code !== 0) throw new Error(`ffmpeg could not write ${output}.`);
}

writeFileSync(starter("editorial/public/art.svg"), drawings());
await encode(silk, [0], "-quality 92", "video/public/poster.webp");
await encode(
	silk,
	moments(144),
	"-c:v libvpx-vp9 -crf 34 -b:v 0 -g 144 -cpu-used 3 -pix_fmt yuv420p",
	"video/public/loop.webm",
);
const avif = "-c:v libaom-av1 -still-picture 1 -crf 34 -cpu-used 8 -pix_fmt yuv420p10le";
for (const [index, time] of moments(SCRUB_FRAMES).entries()) {
	await encode(ridges, [time], avif, `scrub/public/frames/${String(index + 1).padStart(4, "0")}.avif`);
}
const film = { format: 1, frames: SCRUB_FRAMES, type: "avif", width: WIDTH, height: HEIGHT, screens: 6 };
writeFileSync(starter("scrub/src/film.json"), `${JSON.stringify(film, null, "\t")}\n`);
