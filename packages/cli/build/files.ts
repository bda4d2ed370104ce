import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
const PI = join(ROOT, ".core/packages/coding-agent");
const TUI = join(PI, "node_modules/@earendil-works/pi-tui");
const HARNESS = join(ROOT, "packages/harness");

/** Where each file or folder lies in the unpacked cache: pi's at the top, as its own binary has them, and lpi's in `lpi/`. */
const SOURCES: Record<string, string> = {
	"README.md": join(PI, "README.md"),
	"CHANGELOG.md": join(PI, "CHANGELOG.md"),
	docs: join(PI, "docs"),
	examples: join(PI, "examples"),
	theme: join(PI, "src/modes/interactive/theme"),
	assets: join(PI, "src/modes/interactive/assets"),
	"export-html": join(PI, "src/core/export-html"),
	"native/darwin/prebuilds": join(TUI, "native/darwin/prebuilds"),
	"native/linux/prebuilds": join(TUI, "native/linux/prebuilds"),
	"lpi/README.md": join(ROOT, "README.md"),
	"lpi/docs": join(ROOT, "docs"),
	"lpi/Containerfile": join(ROOT, "Containerfile"),
	"lpi/AGENTS.md": join(HARNESS, "AGENTS.md"),
	"lpi/skills": join(HARNESS, "skills"),
	"lpi/agents": join(HARNESS, "agents"),
	"lpi/prompts": join(HARNESS, "prompts"),
	"lpi/starters": join(HARNESS, "starters"),
	"lpi/loop": join(ROOT, "packages/loop/assets"),
};

/** Pictures for people, and source that lies beside the assets. */
const LEFT_OUT = /^(lpi\/)?docs\/images\/|^(theme|export-html)\/.*\.ts$|\/node_modules\//;

function manifest(): string {
	const upstream = JSON.parse(readFileSync(join(PI, "package.json"), "utf8"));
	const forkVersion = readFileSync(join(ROOT, "VERSION"), "utf8").trim();
	return JSON.stringify({
		name: upstream.name,
		version: upstream.version,
		piConfig: { ...upstream.piConfig, forkName: "lpi", forkVersion },
	});
}

/** The files that the binary carries, by their path in the cache. */
export function shippedFiles(): Record<string, Uint8Array> {
	const files: Record<string, Uint8Array> = { "package.json": Buffer.from(manifest()) };
	for (const [to, from] of Object.entries(SOURCES)) {
		if (!existsSync(from)) continue;
		const names = statSync(from).isFile() ? [""] : readdirSync(from, { recursive: true, encoding: "utf8" }).sort();
		for (const name of names) {
			const [source, target] = [join(from, name), join(to, name)];
			if (!LEFT_OUT.test(target) && statSync(source).isFile()) files[target] = readFileSync(source);
		}
	}
	return files;
}
