import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { unescape as decode } from "node:querystring";
import { expandHome } from "../shared/disk/places.ts";

/** A page on a server, or a file that has to be served from `root`. */
export type Target = { url: string; own: boolean } | { file: string; root: string; fallback?: string; path: string };

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;
const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\])?:\d+(?:[/?#]|$)|^(?:localhost|127(?:\.\d+){3})(?:[/?#]|$)/i;

function fileTarget(given: string, suffix: string, cwd: string): Target {
	const file = statSync(given).isDirectory() ? join(given, "index.html") : given;
	if (!existsSync(file)) throw new Error(`${given} has no index.html. Name the page's file.`);
	const inProject = relative(cwd, file).split(sep);
	// A page outside the project, or in a dot folder, is served from its own folder.
	const root = inProject.some((part) => part.startsWith(".")) ? dirname(file) : cwd;
	// A built site in a subfolder asks for `/assets/…` as though it stood at the top.
	const fallback = root !== dirname(file) && basename(file) === "index.html" ? dirname(file) : undefined;
	return {
		file,
		root,
		fallback,
		path: `/${relative(root, file).split(sep).map(encodeURI).join("/")}${suffix}`,
	};
}

/** One name for all the ways to write one of the project's own pages. A `#/route` is a page, a `?v=2` is not. */
export function pageOf(target: Target, cwd: string): string | undefined {
	const route = /#!?\/[^?]+/.exec("file" in target ? target.path : target.url)?.[0] ?? "";
	if ("file" in target) return relative(cwd, target.file) + route;
	const { protocol, hostname, port, pathname } = new URL(target.url);
	const host = hostname.endsWith(".localhost") ? hostname : "localhost";
	if (target.own) return `${protocol}//${host}${port && `:${port}`}${pathname.replace(/index\.html$/, "")}${route}`;
}

/** What is left of a page's name when its server, folder and extension are wrong. */
export const stemOf = (page: string): string => page.replace(/^.*\//, "").replace(/\.\w+$/, "") || "index";

/** Reads `url` as people and models write it: a URL, `localhost:3000`, or a path in the project. */
export function targetOf(typed: string, cwd: string): Target {
	const text = typed.trim();
	if (/^https?:\/\//i.test(text) || HOST_AND_PORT.test(text)) {
		const url = new URL(/^https?:/i.test(text) ? text : `http://${text.replace(/^:/, "localhost:")}`);
		return { url: url.href, own: LOOPBACK.test(url.hostname) };
	}
	const [, name = "", suffix = ""] = existsSync(resolve(cwd, text))
		? ["", text, ""]
		: (/^([^?#]*)(.*)$/s.exec(text) ?? []);
	// Models also write `file://index.html` and `file:///index.html` for a file of the project.
	const written = /^file:/i.test(name) ? decode(name.replace(/^file:(\/\/(localhost)?)?/i, "")) : name;
	const found = [resolve(cwd, expandHome(written)), join(cwd, written)].find(existsSync);
	if (!found)
		throw new Error(`There is no file ${name}. Give a project file, or a URL that starts with http:// or https://.`);
	return fileTarget(found, suffix, cwd);
}
