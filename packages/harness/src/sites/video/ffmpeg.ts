import { mkdtempSync, rmSync, statSync } from "node:fs";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { need, runOrFail } from "../programs.ts";

export interface Video {
	/** Absolute, so that ffmpeg takes no name for an option or a protocol. */
	path: string;
	seconds: number;
	frames: number;
}

export const ffmpeg = (args: string[], cwd: string): Promise<string> =>
	runOrFail("ffmpeg", ["-v", "error", "-nostdin", ...args], cwd);

/** The first video stream of a file. Its packets are counted, since screen recordings often state no length. */
export async function probeVideo(name: string, longestSeconds: number): Promise<Video> {
	const path = resolve(name);
	if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Failure("usage", `There is no file ${path}.`);
	need("ffprobe");
	const options = `-v error -select_streams V:0 -read_intervals %+${longestSeconds + 5} -show_entries packet=pts_time,dts_time -of csv=p=0`;
	const packets = await runOrFail("ffprobe", [...options.split(" "), path]).catch(() => "");
	const times = packets
		.split("\n")
		.flatMap((line) => line.match(/-?[\d.]+/) ?? [])
		.map(Number)
		.sort((a, b) => a - b);
	const span = (times.at(-1) ?? 0) - times[0];
	if (!(span > 0)) throw new Failure("usage", `${path} is not a video that ffmpeg can read.`);
	const seconds = (span * times.length) / (times.length - 1);
	if (seconds > longestSeconds + 1) {
		throw new Failure(
			"usage",
			`${path} is longer than ${longestSeconds} seconds. Cut it first: ffmpeg -i VIDEO -t 20 short.mp4`,
		);
	}
	return { path, seconds, frames: times.length };
}

export async function pictureSize(path: string): Promise<{ width: number; height: number }> {
	const found = await runOrFail("ffprobe", [
		"-v",
		"error",
		"-show_entries",
		"stream=width,height",
		"-of",
		"json",
		"-f",
		"image2",
		"-pattern_type",
		"none",
		path,
	]);
	return JSON.parse(found).streams[0];
}

/** Runs `work` with a scratch folder inside `parent`, from which a finished file moves into place in one step. */
export async function withDraft<Result>(parent: string, work: (draft: string) => Promise<Result>): Promise<Result> {
	const draft = mkdtempSync(join(parent, ".lpi-draft-"));
	const remove = () => rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
	// The frames can run to gigabytes, and a signal would end the command without its exit handlers.
	process.once("exit", remove);
	for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
		process.once(signal, () => process.exit(128 + constants.signals[signal]));
	return work(draft).finally(remove);
}
