import { statSync } from "node:fs";
import { resolve } from "node:path";
import { Failure, messageOf } from "@lpi/harness/shared/run/endings";
import { readText } from "@lpi/harness/shared/text";

export interface Subcommand {
	name: string;
	help: string;
	/** Returns the exit code. */
	run(argv: string[]): Promise<number>;
}

export const usage = (sentence: string): Failure => new Failure("usage", sentence);

export function wholeNumber(flag: string, text: string, least = 1): number {
	if (/^\d{1,9}$/.test(text.trim()) && Number(text) >= least) return Number(text);
	throw usage(`${flag} takes a whole number from ${least} up, not "${text}".`);
}

export function oneOf<T extends string>(flag: string, text: string, choices: readonly T[]): T {
	const choice = choices.find((known) => known.toLowerCase() === text.trim().toLowerCase());
	if (choice) return choice;
	throw usage(`${flag} takes one of ${choices.join(", ")}, not "${text}".`);
}

export const thinkingLevel = (text: string) =>
	oneOf("--thinking", text, ["off", "minimal", "low", "medium", "high", "xhigh", "max"]);

/** The absolute path of a folder that must exist. */
export function folder(flag: string, path: string): string {
	if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
	throw usage(`${flag}: ${path} is not a folder.`);
}

export function fileText(what: string, path: string): string {
	try {
		return readText(path).trim();
	} catch (error) {
		throw usage(`${what} cannot be read: ${messageOf(error)}`);
	}
}

/** Runs `work` with a signal that Ctrl-C and `kill` abort, so that it can end its processes and write what it has. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
	const controller = new AbortController();
	const abort = (name: string) => controller.abort(`orn was interrupted by ${name}.`);
	const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
	for (const name of signals) process.on(name, abort);
	try {
		return await work(controller.signal);
	} finally {
		for (const name of signals) process.off(name, abort);
	}
}
