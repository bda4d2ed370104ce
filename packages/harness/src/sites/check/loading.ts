import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Fault } from "./faults.ts";
import { locate } from "./sources.ts";
import type { Site, Tab } from "./visit.ts";

/** An address as the site's author would write it: relative when it is the site's own. */
export function shortAddress({ home }: Site, address: string): string {
	const url = new URL(address);
	if (url.origin !== new URL(home).origin) return address.slice(0, 120);
	const path = address.startsWith(home) ? url.pathname.slice(new URL(home).pathname.length) : url.pathname;
	return new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? path;
}

export function brokenAsset({ site, file }: Tab, address: string, reason: string): Fault {
	const name = shortAddress(site, address);
	const fix = /^https?:/.test(name)
		? "Keep a copy in the site, or drop it."
		: "Add the file, or correct or drop the reference.";
	const at = locate(site.sources, name) ?? locate(site.sources, basename(name)) ?? file;
	return { rule: "assets", at, text: `${name} ${reason}. ${fix}`, key: name };
}

/** The fault for one line of `watchProblems`. */
export function problemFault(tab: Tab, problem: string): Fault {
	const { site, file } = tab;
	const [, reason, address] = problem.match(/^(\d{3}|net::\w+) (.*)/) ?? [];
	if (address) return brokenAsset(tab, new URL(address, site.home).href, `did not load (${reason})`);

	const [, text, script, line] = problem.replace(/\s+/g, " ").match(/^(.*?)\.?(?: at (\/\S*):(\d+):\d+)?$/) ?? [];
	const path = script && (shortAddress(site, new URL(script, site.home).href) || "index.html");
	// A bundle's lines say nothing, but the name or text that the error quotes leads to the source.
	const clue = text.match(/(\w+) is not (?:defined|a function)|"(.{3,}?)"|'(.{3,}?)'/) ?? text.match(/: (.+)/);
	const code = site.sources.filter((source) => !source.path.endsWith(".css"));
	const at =
		path && existsSync(join(site.folder, path)) ? `${path}:${line}` : locate(code, clue?.slice(1).join("") ?? "");
	return { rule: "console", at: at ?? file, text: `${text}. Mend the cause.`, key: text };
}
