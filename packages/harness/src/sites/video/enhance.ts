import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { need, runOrFail } from "../programs.ts";
import { parse } from "../usage.ts";
import { ffmpeg, probeVideo, withDraft } from "./ffmpeg.ts";

/** Every frame is kept on disk as a PNG, several times over. */
const LONGEST_SECONDS = 60;
const UPSCALER = "realesrgan-ncnn-vulkan";
const INTERPOLATOR = "rife-ncnn-vulkan";

const CODECS: Record<string, string> = {
	".mp4": "-c:v libx264 -crf 18 -c:a aac -movflags +faststart",
	".webm": "-c:v libvpx-vp9 -crf 28 -b:v 0 -row-mt 1 -c:a libopus",
};

/** Passes the pictures in `frames` through a program, in place. */
async function pass(program: typeof UPSCALER | typeof INTERPOLATOR, frames: string, options: string[], growth: number) {
	const [made, expected] = [`${frames}.next`, readdirSync(frames).length * growth];
	mkdirSync(made);
	console.log(`${program} is making ${expected} frames.`);
	// Both look for their models in the folder that they were unpacked into.
	await runOrFail(program, ["-i", frames, "-o", made, ...options], dirname(need(program)));
	const count = readdirSync(made).length;
	// Both can end with code 0 after the graphics driver has failed.
	if (count !== expected) {
		throw new Failure(
			"error",
			`${program} made ${count} of ${expected} frames. Check that it runs on this machine's graphics driver.`,
		);
	}
	rmSync(frames, { recursive: true });
	renameSync(made, frames);
}

export async function run(argv: string[]): Promise<number> {
	const { values, positionals } = parse(
		argv,
		{ scale: { type: "string", default: "2" }, smooth: { type: "boolean" } },
		2,
	);
	const [input, named] = positionals;
	if (!input) throw new Failure("usage", "Name a video: lpi site enhance-video VIDEO [OUTPUT]");
	const scale = Number(values.scale);
	if (![1, 2, 3, 4].includes(scale)) throw new Failure("usage", "--scale is 1, 2, 3 or 4.");
	if (scale === 1 && !values.smooth) throw new Failure("usage", "--scale 1 leaves nothing to do without --smooth.");
	const output = resolve(named ?? `${input.slice(0, input.length - extname(input).length)}-enhanced.mp4`);
	const extension = extname(output).toLowerCase();
	if (!CODECS[extension]) throw new Failure("usage", "The output's name must end in .mp4 or .webm.");
	if (existsSync(output)) throw new Failure("usage", `${output} exists already. Name another output.`);
	const video = await probeVideo(input, LONGEST_SECONDS);
	if (scale > 1) need(UPSCALER);
	if (values.smooth) need(INTERPOLATOR);

	mkdirSync(dirname(output), { recursive: true });
	await withDraft(dirname(output), async (draft) => {
		const frames = join(draft, "frames");
		mkdirSync(frames);
		const rate = video.frames / video.seconds;
		await ffmpeg(["-i", video.path, ...`-map 0:V:0 -vf fps=${rate},scale=iw*sar:ih frames/%08d.png`.split(" ")], draft);
		// Interpolating first gives RIFE the small frames, on which it follows motion best.
		if (values.smooth) await pass(INTERPOLATOR, frames, [], 2);
		// The model for real footage only enlarges 4 times, and ffmpeg takes that down to the size asked for.
		if (scale > 1) await pass(UPSCALER, frames, "-n realesrgan-x4plus -s 4 -f png".split(" "), 1);

		const share = scale > 1 ? scale / 4 : 1;
		const size = `scale=trunc(iw*${share}/2)*2:trunc(ih*${share}/2)*2:flags=lanczos`;
		const pictures = `-framerate ${values.smooth ? rate * 2 : rate} -pattern_type glob -i frames/*.png`;
		const encoding = `-map 0:v -map 1:a:0? -vf ${size} -pix_fmt yuv420p ${CODECS[extension]} out${extension}`;
		await ffmpeg([...pictures.split(" "), "-i", video.path, ...encoding.split(" ")], draft);
		renameSync(join(draft, `out${extension}`), output);
	});
	console.log(`Wrote ${output}`);
	return 0;
}
