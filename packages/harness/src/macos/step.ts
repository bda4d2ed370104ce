import { readFile } from "node:fs/promises";
import type { ImageContent } from "@earendil-works/pi-ai";
import { detectSupportedImageMimeTypeFromFile } from "@earendil-works/pi-coding-agent";
import type { ProcessOptions, ProcessResult } from "../shared/processes/processes.ts";
import { call, type Runtime } from "./runtime.ts";

const MOST_IMAGES = 2;
const SEEN = "lpi-screenshot: ";
const SCREENSHOT = new RegExp(`^(?:${SEEN}|Screenshot \\(\\d+x\\d+ px\\): )(.+)$`, "gm");

/** `mac.see()` returns a dict that the program need not print, so it is wrapped to report its file. */
const withReporting = (code: string) => `def _report(see):
    def reporting(*args, **kwargs):
        frame = see(*args, **kwargs)
        print("\\n${SEEN}" + str(frame["path"]))
        return frame
    return reporting
mac.see = _report(mac.see)
exec(compile(bytes.fromhex("${Buffer.from(code).toString("hex")}"), "<code>", "exec"))
`;

export const runCode = (runtime: Runtime, code: string, options: ProcessOptions): Promise<ProcessResult> =>
	call(runtime, [], { ...options, input: withReporting(code) });

/** The arguments go as one JSON word, so that no text in them can be taken for a flag. */
export const runStep = (
	runtime: Runtime,
	command: string,
	args: object,
	options: ProcessOptions,
): Promise<ProcessResult> =>
	call(runtime, Object.keys(args).length > 0 ? [command, JSON.stringify(args)] : [command], options);

export const withoutReports = (output: string): string => output.replace(new RegExp(`\\n${SEEN}.*\\n`, "g"), "");

/** The last screenshots that the output names. */
export async function screenshotsIn(stdout: string): Promise<ImageContent[]> {
	const paths = [...new Set([...stdout.matchAll(SCREENSHOT)].map(([, path]) => path))].slice(-MOST_IMAGES);
	const images: ImageContent[] = [];
	for (const path of paths) {
		const mimeType = await detectSupportedImageMimeTypeFromFile(path).catch(() => null);
		if (mimeType) images.push({ type: "image", mimeType, data: await readFile(path, "base64") });
	}
	return images;
}
