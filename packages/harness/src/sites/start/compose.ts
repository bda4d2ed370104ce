import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "../../shared/paths.ts";
import { filesUnder, manifestOf } from "../files.ts";
import type { Picks } from "./axes.ts";
import { STARTERS, type Starter } from "./starters.ts";

export type SiteFiles = Map<string, string | Buffer>;

function tokensFile({ axes, tokens }: Starter, picks: Picks): string {
	const choices = Object.entries(picks).map(([axis, name]) => ({ title: `${axis}: ${name}`, ...axes[axis][name] }));
	const imports = choices.flatMap((choice) => choice.imports ?? []).map((file) => `@import "${file}";\n`);
	const groups = [...choices, { title: "scale and finish", tokens }].map((group) => {
		const lines = Object.entries(group.tokens).map(([name, value]) => `\t${name}: ${value};\n`);
		return `\t/* ${group.title} */\n${lines.join("")}`;
	});
	return `${imports.join("")}\n:root {\n${groups.join("")}}\n`;
}

function favicon({ axes }: Starter, picks: Picks): string {
	const colours = axes.palette[picks.palette].tokens;
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="${colours["--accent"]}"/><path d="M1 16a15 15 0 0 0 30 0" fill="${colours["--tone"]}"/></svg>\n`;
}

/** The starters' one package.json, cut down to the packages that these files import. */
function manifestFile(starter: string, files: SiteFiles): string {
	const code = [...files].flatMap(([path, content]) => (/\.(js|css)$/.test(path) ? [content] : [])).join("\n");
	const manifest = manifestOf(assetPath("starters"));
	const needed = Object.entries(manifest.dependencies ?? {}).filter(([name]) =>
		new RegExp(`(from|import) "${name}["/]`).test(code),
	);
	const own = { ...manifest, dependencies: Object.fromEntries(needed), lpi: { format: 1, starter } };
	return `${JSON.stringify(own, null, "\t")}\n`;
}

/** Every file of a new site: the shared layers, the starter's own on top, and those that the picks decide. */
export function compose(name: string, picks: Picks): SiteFiles {
	const starter = STARTERS[name];
	const files: SiteFiles = new Map();
	for (const layer of [...starter.shares.map((shared) => join("shared", shared)), name]) {
		const root = assetPath("starters", layer);
		for (const path of filesUnder(root)) files.set(path, readFileSync(join(root, path)));
	}
	files.set("src/tokens.css", tokensFile(starter, picks));
	files.set("public/favicon.svg", favicon(starter, picks));
	return files.set("package.json", manifestFile(name, files));
}
