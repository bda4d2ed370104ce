import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { runCommand } from "../../shared/processes/processes.ts";
import { messageOf } from "../../shared/run/endings.ts";
import { type Manifest, manifestOf } from "../files.ts";
import type { Fault } from "./faults.ts";

/** Where the common site builders write. */
export const OUTPUTS = ["dist", "build", "out", "_site", ".output/public"];

const BUILD_MINUTES = 5;

const failed = (text: string): Fault => ({ rule: "build", at: "package.json", text });

/** The part of a failed build's output that says why. */
function reasonIn(output: string): string {
	const lines = stripVTControlCharacters(output)
		.split("\n")
		.filter((line) => line.trim() && !/^\s*(at |> |npm (error|ERR!))/.test(line));
	const first = lines.findIndex((line) => /error/i.test(line));
	return (first < 0 ? lines.slice(-12) : lines.slice(first, first + 12)).map((line) => line.slice(0, 240)).join("\n");
}

/** Runs the production build, if the site has one. Gives the folder to serve, or why there is none. */
export async function build(folder: string): Promise<string | Fault> {
	let manifest: Manifest;
	try {
		manifest = manifestOf(folder);
	} catch (error) {
		return failed(`it is not valid JSON. ${messageOf(error)}`);
	}
	if (!manifest.scripts?.build) {
		if (manifest.lpi) return failed('the build script is gone. Put back "build": "vite build".');
		return existsSync(join(folder, "index.html")) ? folder : failed("there is no build script and no index.html.");
	}

	const { code, output, timedOut } = await runCommand("npm run build", {
		cwd: folder,
		timeoutMs: BUILD_MINUTES * 60_000,
	});
	if (timedOut)
		return failed(`\`npm run build\` did not end within ${BUILD_MINUTES} minutes. It must not watch or serve.`);
	if (code === 127 && /npm: .*not found/.test(output)) return failed("npm was not found. Install Node.js.");
	if (code !== 0) {
		const needsInstall =
			(manifest.dependencies || manifest.devDependencies) && !existsSync(join(folder, "node_modules"));
		const next = needsInstall ? `Run \`npm install\` in ${folder} first.` : "Mend this:";
		return failed(`\`npm run build\` failed. ${next}\n${reasonIn(output)}`);
	}

	// A build may also write to `public`, or in place, as one that only compiles a stylesheet does.
	const written = (name: string) => statSync(join(folder, name, "index.html"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
	const named = [...output.matchAll(/^(\S+)\/index\.html\s/gm)].map(([, name]) => name);
	const newest = [...named, ...OUTPUTS].sort((a, b) => written(b) - written(a))[0];
	const root = [newest, "public", "."].find(written);
	return root ? join(folder, root) : failed(`the build wrote no index.html into ${OUTPUTS.join(", ")} or public.`);
}
