import { readFileSync } from "node:fs";

export const unixLines = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A text file as people save it: without its BOM, and with `\n` for every line end. */
export const readText = (path: string): string => unixLines(new TextDecoder().decode(readFileSync(path)));

export const plural = (count: number, noun: string): string =>
	`${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
