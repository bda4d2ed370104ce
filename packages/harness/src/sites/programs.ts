import { realpathSync } from "node:fs";
import which from "which";
import { runProgram } from "../shared/processes/processes.ts";
import { Failure } from "../shared/run/endings.ts";

const FFMPEG = { serves: "`lpi site setup-scrub`", fix: "Install ffmpeg: brew install ffmpeg, or apt install ffmpeg." };
const unpack = (repository: string) => `Unpack a release of github.com/${repository} and put its folder on PATH.`;

/** The outside programs that sites need. */
export const PROGRAMS = {
	npm: { serves: "Building a site", fix: "Install Node.js 26 or later." },
	ffmpeg: FFMPEG,
	ffprobe: FFMPEG,
	"realesrgan-ncnn-vulkan": { serves: "`lpi site enhance-video`", fix: unpack("xinntao/Real-ESRGAN") },
	"rife-ncnn-vulkan": { serves: "`lpi site enhance-video --smooth`", fix: unpack("nihui/rife-ncnn-vulkan") },
};

type Program = keyof typeof PROGRAMS;

/** The program's real path, beside which the upscalers keep their models. */
export function need(name: Program): string {
	const path = which.sync(name, { nothrow: true });
	if (!path) throw new Failure("error", `${name} was not found. ${PROGRAMS[name].fix}`);
	return realpathSync(path);
}

/** Runs a program to its end, and gives its standard output. */
export async function runOrFail(name: Program, args: string[], cwd?: string): Promise<string> {
	const { code, stdout, output } = await runProgram(need(name), args, { cwd });
	if (code !== 0) throw new Failure("error", `${name} failed: ${output.trim().split("\n").slice(-3).join("\n")}`);
	return stdout;
}
