import { execFile } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export const run = promisify(execFile);

/** Outside the checkout, so that every clone shares the downloads. */
const LIVE_CACHE = process.env.LPI_LIVE_CACHE ?? join(homedir(), ".cache/lpi-live");

/** A file in the cache, made on first use. A `make` that fails or is interrupted leaves nothing under that name. */
export async function cachedFile(name: string, make: (path: string) => Promise<unknown>): Promise<string> {
	const path = join(LIVE_CACHE, name);
	if (existsSync(path)) return path;
	mkdirSync(LIVE_CACHE, { recursive: true });
	const partial = `${path}.${process.pid}.partial`;
	try {
		await make(partial);
		renameSync(partial, path);
	} finally {
		rmSync(partial, { force: true });
	}
	return path;
}

/** The `bin` folder of an environment in the cache. Environments cannot be moved, so a marker says that it is whole. */
async function environment(name: string, install: (prefix: string) => Promise<unknown>): Promise<string> {
	const prefix = join(LIVE_CACHE, name);
	await cachedFile(`${name}.installed`, async (marker) => {
		await install(prefix);
		writeFileSync(marker, "");
	});
	return join(prefix, "bin");
}

const onPath = (name: string): string | undefined =>
	(process.env.PATH ?? "")
		.split(delimiter)
		.map((folder) => join(folder, name))
		.find(existsSync);

const CONDA_PACKAGES = { "llama-server": "llama.cpp", "llama-quantize": "llama.cpp", ollama: "ollama" };

/** The path of a program: the one on PATH, or else conda-forge's CPU build. */
export async function program(name: keyof typeof CONDA_PACKAGES): Promise<string> {
	const found = onPath(name);
	if (found) return found;
	const source = CONDA_PACKAGES[name];
	const bin = await environment(source, (prefix) => {
		if (!onPath("micromamba")) throw new Error(`The live tests need ${name} on PATH, or micromamba to install it.`);
		const spec = process.platform === "linux" ? `${source}=*=cpu*` : source;
		return run("micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", spec]);
	});
	return join(bin, name);
}

/** A Python that has the packages for making GGUF files. */
export async function python(): Promise<string> {
	const bin = await environment("python", async (prefix) => {
		await run("python3", ["-m", "venv", prefix]);
		await run(join(prefix, "bin/pip"), ["install", "--quiet", "gguf==0.19.0", "huggingface_hub"]);
	});
	return join(bin, "python");
}
