import { basename, isAbsolute } from "node:path";

// A word's value is a string in which these characters stand for what is known only once the command runs.

/** Any text, even an absolute path. */
export const ANY = "\uE000";
/** Any text that came from the network. */
export const DOWNLOAD = "\uE001";
/** Some name, or a relative path that does not climb. */
export const NAME = "\uE002";
/** Every entry of a folder, as `find` or `ls` lists them. */
export const EVERY = "\uE004";
/** Stands before a `*`, `?` or `[` that the shell expands. */
export const GLOB = "\uE003";
/** Starts the value of `<(…)`; what its commands print follows. */
export const PIPE = `/dev/fd/${NAME}`;

export const substituted = (value: string): string[] | undefined =>
	value.startsWith(PIPE) ? value.slice(PIPE.length).split("\n") : undefined;

export const isUnknown = (value: string): boolean => value.startsWith(ANY) || value.startsWith(DOWNLOAD);
export const isExact = (value: string): boolean => !/[\uE000-\uE004]/.test(value);
export const shown = (value: string): string => value.replaceAll(GLOB, "").replace(/[\uE000-\uE004]/g, "…");

/** Not normalised, since `..` applies only after links have been followed. */
export const inFolder = (cwd: string, path: string): string =>
	isAbsolute(path) || isUnknown(path) ? path : `${cwd}/${path}`;

/** One run of a program. A redirection is one of the program `>` or `<`. */
export interface Invocation {
	/** Without its folder. */
	program: string;
	args: string[];
	cwd: string;
	/** What it reads from a pipe or a here-document. */
	stdin?: string[];
	/** The variables that the command line has set for it. */
	vars: ReadonlyMap<string, string[]>;
}

export const programOf = (word: string): string =>
	basename(word).replace(/^(python|pip)[\d.]+$|^(.+)@[\w.^~-]+$/, "$1$2");
