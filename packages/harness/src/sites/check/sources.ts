import { statSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../shared/text.ts";
import { filesUnder } from "../files.ts";
import { OUTPUTS } from "./build.ts";

export interface Source {
	/** Relative to the site's folder. */
	path: string;
	text: string;
}

const CODE = /\.(html?|css|[cm]?[jt]sx?|vue|svelte|astro|json|svg)$/i;
const NOT_THE_AUTHORS = /(^|\/)(vendors?|coverage|bower_components|package-lock\.json)$|\.min\.\w+$/i;
const LARGEST = 1_000_000;

export const isPage = ({ path }: Source): boolean => /\.html?$/i.test(path);

export const readAll = (root: string, paths: string[]): Source[] =>
	paths.map((path) => ({ path, text: readText(join(root, path)) }));

/** The code that the site's author wrote: no build output, and no library, which opens with a `/*!` banner. */
export function readSources(folder: string, served: string): Source[] {
	const isOutput = (path: string) => OUTPUTS.includes(path) || (path !== "public" && join(folder, path) === served);
	const paths = filesUnder(folder, (path) => isOutput(path) || NOT_THE_AUTHORS.test(path)).filter(
		(path) => CODE.test(path) && statSync(join(folder, path)).size <= LARGEST,
	);
	return readAll(folder, paths).filter(({ text }) => !/^\s*(@charset[^;]*;\s*)?\/\*!/.test(text));
}

export const placeOf = ({ path, text }: Source, index: number): string =>
	`${path}:${text.slice(0, index).split("\n").length}`;

/** The first file and line that holds `needle`. Pages come first. */
export function locate(sources: Source[], needle: string): string | undefined {
	const holders = sources.filter(({ text }) => needle !== "" && text.includes(needle));
	const source = holders.find(isPage) ?? holders[0];
	return source && placeOf(source, source.text.indexOf(needle));
}

/** Blanks out what `pattern` matches, and keeps every line's number. */
export const blank = (text: string, pattern: RegExp): string =>
	text.replace(pattern, (match) => match.replace(/[^\n]/g, " "));

export const HTML_COMMENT = /<!--[\s\S]*?-->/g;
