import {
	cpSync,
	existsSync,
	mkdirSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	realpathSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { Stop } from "../run.ts";
import { CORE, commitFolder } from "./core.ts";

const PACKAGES = ["ai", "coding-agent"];

/** Where pnpm put the published package. */
function installed(name: string): string {
	const link = `packages/fork/node_modules/upstream-${name}`;
	if (!existsSync(link)) throw new Stop(`${link} is missing. Run: pnpm install`);
	return realpathSync(link);
}

export const installedVersion = (): string =>
	JSON.parse(readFileSync(join(installed("coding-agent"), "package.json"), "utf8")).version;

/** Changes when the source would come out differently, or its dependencies have moved. */
export const upstreamInputs = (): string[] => [
	installedVersion(),
	...PACKAGES.map((name) => relative(CORE, installed(name))),
	readFileSync(import.meta.filename, "utf8"),
];

/** Turns a published package back into source: TypeScript from the source maps, and the assets beside it. */
function recover(from: string, to: string): void {
	const dist = join(from, "dist");
	cpSync(from, to, { recursive: true, filter: (path) => path !== dist && path !== join(from, "node_modules") });
	for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
		const file = join(entry.parentPath, entry.name);
		const name = relative(dist, file);
		if (!entry.isFile() || /^bundle\/|\.d\.ts(\.map)?$/.test(name) || existsSync(`${file}.map`)) continue;
		const target = join(to, "src", name.replace(/\.js\.map$/, ".ts"));
		const bytes = readFileSync(file);
		const content = name.endsWith(".js.map") ? JSON.parse(bytes.toString()).sourcesContent?.[0] : bytes;
		if (content === undefined) throw new Stop(`${file} holds no source, so this release cannot be patched.`);
		mkdirSync(dirname(target), { recursive: true });
		writeFileSync(target, content);
	}
	const manifest = join(to, "package.json");
	writeFileSync(manifest, readFileSync(manifest, "utf8").replace(/"\.\/dist\/(.*?)(\.d\.ts|\.js)"/g, '"./src/$1.ts"'));
}

/** Commits the installed release's source, at upstream's own paths, and returns that commit. */
export function commitUpstream(): string {
	const folder = mkdtempSync(join(tmpdir(), "lpi-upstream-"));
	try {
		for (const name of PACKAGES) recover(installed(name), join(folder, "packages", name));
		return commitFolder(folder, `pi ${installedVersion()}`);
	} finally {
		rmSync(folder, { recursive: true });
	}
}

/** Each patched package uses the dependencies that pnpm installed for the published one. */
export function linkDependencies(): void {
	for (const name of PACKAGES) {
		const link = join(CORE, "packages", name, "node_modules");
		mkdirSync(dirname(link), { recursive: true });
		rmSync(link, { recursive: true, force: true });
		symlinkSync(relative(dirname(link), resolve(installed(name), "../..")), link);
	}
}
