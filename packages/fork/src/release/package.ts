import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run, Stop } from "../run.ts";
import { prepare, refuseDuringRebase, unexported } from "../series/sync.ts";
import { readVersion } from "./version.ts";

/** The platforms of a release, each with the npm package that holds Bun for it. */
const RUNTIMES: Record<string, string> = {
	"linux-x64": "@oven/bun-linux-x64",
	"linux-arm64": "@oven/bun-linux-aarch64",
	"darwin-x64": "@oven/bun-darwin-x64",
	"darwin-arm64": "@oven/bun-darwin-aarch64",
};

const OUT = resolve("dist/release");

const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function writeManifest(folder: string, manifest: object): void {
	writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version: readVersion() }, null, "\t"));
}

/** Makes an npm tarball of what `fill` puts in a folder. `fill` returns the manifest. */
function pack(fill: (folder: string) => object): void {
	const folder = mkdtempSync(join(tmpdir(), "lpi-pack-"));
	try {
		writeManifest(folder, fill(folder));
		for (const name of ["README.md", "LICENSE"].filter(existsSync)) cpSync(name, join(folder, name));
		run("npm", ["pack", "--ignore-scripts", "--pack-destination", OUT], { cwd: folder });
	} finally {
		rmSync(folder, { recursive: true });
	}
}

/** The `bun` program that a platform's binary is built on. Another platform's is downloaded once. */
function runtimeFor(platform: string): string {
	if (platform === `${process.platform}-${process.arch}`) return run("bun", ["--print", "process.execPath"]);
	const version = readManifest(".").devDependencies.bun;
	const folder = resolve(".cache/bun", version, platform);
	const program = join(folder, "node_modules", RUNTIMES[platform], "bin/bun");
	// Without --force, npm refuses a package for another platform.
	if (!existsSync(program))
		run("npm", ["install", "--force", "--ignore-scripts", "--prefix", folder, `${RUNTIMES[platform]}@${version}`]);
	return program;
}

function packBinary(platform: string): void {
	const binary = join(OUT, `lpi-${platform}`);
	const target = ["--target", `bun-${platform}`, "--runtime", runtimeFor(platform)];
	run("bun", ["packages/cli/build/build.ts", "--outfile", binary, ...target]);
	pack((folder) => {
		cpSync(binary, join(folder, "lpi"));
		const { description, license } = readManifest(".");
		const [os, cpu] = platform.split("-");
		return { name: `lpi-${platform}`, description, license, os: [os], cpu: [cpu], bin: { lpi: "lpi", orn: "lpi" } };
	});
}

/** The harness for stock pi: its source, with `@lpi/models` inside, and without what pi gives every extension. */
function packHarness(): void {
	const copy = (from: string, to: string) => {
		for (const name of readdirSync(from).filter((entry) => !/^(\.|node_modules$|test$)/.test(entry)))
			cpSync(join(from, name), join(to, name), { recursive: true });
		const { private: _, devDependencies, scripts, ...manifest } = readManifest(from);
		return manifest;
	};
	pack((folder) => {
		const harness = copy("packages/harness", folder);
		const inside = join(folder, "node_modules/@lpi/models");
		// npm installs nothing for a bundled package, so the harness takes over its dependencies.
		const { dependencies, ...models } = copy("packages/models", inside);
		writeManifest(inside, models);
		const needed = Object.entries({ ...dependencies, ...harness.dependencies, [models.name]: readVersion() });
		return {
			...harness,
			name: "lpi-harness",
			dependencies: Object.fromEntries(needed.filter(([name]) => !/^@earendil-works\/|^typebox$/.test(name))),
			bundleDependencies: [models.name],
		};
	});
}

function writeChecksums(): void {
	const sum = (name: string) =>
		createHash("sha256")
			.update(readFileSync(join(OUT, name)))
			.digest("hex");
	const rows = readdirSync(OUT)
		.sort()
		.map((name) => `${sum(name)}  ${name}\n`);
	writeFileSync(join(OUT, "SHA256SUMS"), rows.join(""));
}

export async function packageAll(named: string[]): Promise<void> {
	const known = Object.keys(RUNTIMES);
	const unknown = named.find((platform) => !known.includes(platform));
	if (unknown) throw new Stop(`"${unknown}" is no platform. Choose from: ${known.join(", ")}`);
	refuseDuringRebase();
	await prepare();
	if (unexported().length > 0) throw new Stop("The packages would hold unexported work. See: pnpm fork status");

	rmSync(OUT, { recursive: true, force: true });
	mkdirSync(OUT, { recursive: true });
	for (const platform of named.length > 0 ? named : known) {
		console.log(`Packaging ${platform}`);
		packBinary(platform);
	}
	packHarness();
	writeChecksums();
	console.log(`Wrote to dist/release/: ${readdirSync(OUT).join(", ")}`);
}
