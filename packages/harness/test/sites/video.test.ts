import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch, scratch } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { expect, test } from "vitest";

/** A folder with one generated video. */
function withVideo(name, source, ...options) {
	const cwd = scratch();
	execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", source, ...options, join(cwd, name)]);
	return cwd;
}

const film = (cwd) => JSON.parse(readFileSync(join(cwd, "src/film.json"), "utf8"));
const streams = (path) =>
	execFileSync("ffprobe", [
		"-v",
		"error",
		"-show_entries",
		"stream=codec_type,width,height,nb_frames",
		"-of",
		"csv=p=0",
		path,
	])
		.toString()
		.trim()
		.split("\n");

test.runIf(has("ffmpeg"))("setup-scrub makes a site from one video, and a second run keeps the text", async () => {
	const cwd = withVideo("my: 100% clip.MP4", "testsrc=s=320x180:r=30:d=4");
	const first = await launch(["site", "setup-scrub", "my: 100% clip.MP4", "--palette", "glacier"], { cwd });
	expect(first.stdout).toContain("4.0 s became 60 frames of 320x180");
	expect(first.stdout).toMatch(/Fill these in index.html: \{\{NAME}} .*\{\{BEAT_3_TEXT}}/);
	expect(readdirSync(join(cwd, "public/frames"))).toHaveLength(film(cwd).frames);
	expect(streams(join(cwd, "contact-sheet.jpg"))[0]).toMatch(/^video,1028,58\d/);

	writeFileSync(join(cwd, "index.html"), "<h1>Mine</h1>");
	const second = await launch(["site", "setup-scrub", "my: 100% clip.MP4", "--frames", "5"], { cwd, home: first.home });
	expect(second.stdout).not.toContain("Fill these");
	expect(readdirSync(join(cwd, "public/frames"))).toHaveLength(5);
	expect(readFileSync(join(cwd, "index.html"), "utf8")).toBe("<h1>Mine</h1>");
	expect(readdirSync(cwd).filter((name) => name.startsWith(".lpi"))).toEqual([]);
});

test.runIf(has("ffmpeg")).for([
	["a large upright video", "tall.mp4", "color=s=1080x1920:r=4:d=1", [], { width: 900, height: 1600, frames: 4 }],
	["a recording that states no length", "live.webm", "color=s=64x36:r=10:d=2", ["-live", "1"], { frames: 20 }],
	["pixels that are not square", "wide.mp4", "color=s=64x48:r=4:d=1,setsar=2", [], { width: 128, height: 48 }],
])("setup-scrub takes %s", async ([, name, source, options, expected]) => {
	const cwd = withVideo(name, source, ...options);
	await launch(["site", "setup-scrub", name], { cwd });
	expect(film(cwd)).toMatchObject(expected);
});

test.runIf(has("ffmpeg"))(
	"setup-scrub dims a bright film more than a dark one, until the user chooses a scrim",
	async () => {
		const cwd = scratch();
		const tokens = join(cwd, "src/tokens.css");
		async function scrimOf(colour) {
			const video = join(withVideo("plain.mp4", `color=${colour}:s=64x36:r=4:d=1`), "plain.mp4");
			await launch(["site", "setup-scrub", video], { cwd });
			return Number(readFileSync(tokens, "utf8").match(/--scrim: (.*);/)[1]);
		}
		expect(await scrimOf("white")).toBeGreaterThan(0.65);
		expect(await scrimOf("black")).toBe(0.2);
		writeFileSync(tokens, ":root { --scrim: 0.5; }");
		expect(await scrimOf("white")).toBe(0.5);
	},
);

test.runIf(has("ffmpeg")).for([
	["still.png", "color=s=64x36:d=0.04", [], "is not a video"],
	["song.wav", "sine=d=1", [], "is not a video"],
	["long.mp4", "color=s=16x16:r=1:d=900", [], "longer than 300 seconds"],
	["fine.mp4", "color=s=16x16:d=1", ["--frames", "many"], "--frames takes a whole number"],
])("setup-scrub refuses %s and writes nothing", async ([name, source, options, said]) => {
	const cwd = withVideo(name, source);
	const run = await launch(["site", "setup-scrub", name, ...options], { cwd });
	expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(said) });
	expect(readdirSync(cwd)).toEqual([name]);
});

/** The real upscalers need a GPU. These take the same arguments, and do their work with ffmpeg. */
function standIns(upscale = `ffmpeg -v error -i "$2/%08d.png" -vf scale=iw*4:-1 "$4/%08d.png"`) {
	const programs = {
		"realesrgan-ncnn-vulkan": `#!/bin/sh\n${upscale}`,
		"rife-ncnn-vulkan": `#!/bin/sh\nffmpeg -v error -framerate 1 -i "$2/%08d.png" -vf fps=2 "$4/%08d.png"`,
	};
	const bin = scratch(programs);
	for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
	return { PATH: `${bin}${delimiter}${process.env.PATH}` };
}

const clip = () => withVideo("clip.mp4", "testsrc=s=64x36:r=6:d=1", "-f", "lavfi", "-i", "sine=d=1");

test.runIf(has("ffmpeg"))(
	"enhance-video doubles the size and the frames, keeps the sound, and overwrites nothing",
	async () => {
		const options = { cwd: clip(), env: standIns() };
		expect((await launch(["site", "enhance-video", "clip.mp4", "--smooth"], options)).exitCode).toBe(0);
		expect(streams(join(options.cwd, "clip-enhanced.mp4"))).toEqual([
			"video,128,72,12",
			expect.stringMatching(/^audio/),
		]);
		expect((await launch(["site", "enhance-video", "clip.mp4"], options)).stderr).toContain("exists already");
	},
);

test.runIf(has("ffmpeg")).for([
	["is not installed", () => ({ PATH: "/usr/bin:/bin" }), /was not found\. \w+ /],
	["writes no frames", () => standIns("true"), /made 0 of 6 frames/],
	["fails", () => standIns("echo vkCreateInstance failed; exit 255"), /vkCreateInstance failed/],
])("enhance-video leaves nothing behind when the upscaler %s", async ([, env, said]) => {
	const cwd = clip();
	const run = await launch(["site", "enhance-video", "clip.mp4"], { cwd, env: env() });
	expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(said) });
	expect(readdirSync(cwd)).toEqual(["clip.mp4"]);
});

test.runIf(has("ffmpeg"))("enhance-video leaves nothing behind when it is interrupted", async () => {
	const cwd = clip();
	const run = await launch(["site", "enhance-video", "clip.mp4"], { cwd, env: standIns("kill -INT $PPID; sleep 9") });
	expect(run.exitCode).toBe(130);
	expect(readdirSync(cwd)).toEqual(["clip.mp4"]);
});
