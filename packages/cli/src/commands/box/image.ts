import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assetPath } from "@lpi/harness/shared/paths";
import { Failure } from "@lpi/harness/shared/run/endings";
import type { Engine } from "./engine.ts";

function linuxBinary(named?: string): string {
	if (named && !existsSync(named)) throw new Failure("usage", `--binary names ${named}, which does not exist.`);
	if (named || process.platform === "linux") return named ?? process.execPath;
	throw new Failure(
		"usage",
		`The box runs Linux. Get lpi-linux-${process.arch} from the release and name it with --binary.`,
	);
}

/** The image that holds this lpi. It is built on first use; a later lpi reuses all but its last layer. */
export async function ensureImage(engine: Engine, namedBinary?: string): Promise<string> {
	const binary = linuxBinary(namedBinary);
	const recipe = assetPath("Containerfile");
	const { size, mtimeMs } = statSync(binary);
	const key = createHash("sha256").update(readFileSync(recipe)).update(`${size} ${mtimeMs}`).digest("hex");
	const image = `localhost/lpi-box:${key.slice(0, 12)}`;
	if (engine.ask("image", "inspect", image)) return image;

	console.error(`Building ${image}. The first build downloads Debian, Chromium and ffmpeg.`);
	const context = mkdtempSync(join(tmpdir(), "lpi-image-"));
	try {
		copyFileSync(binary, join(context, "lpi"));
		chmodSync(join(context, "lpi"), 0o755);
		if ((await engine.attach(["build", "--file", recipe, "--tag", image, context], true)) === 0) return image;
		throw new Failure("error", `${engine.name} could not build the image. Fix the error above and try again.`);
	} finally {
		rmSync(context, { recursive: true });
	}
}
