import { type Ending, EXIT_CODES } from "./endings.ts";

let decided: Ending | undefined;

/**
 * Fixes the process's exit code; the first failure stands. pi knows only 0 and 1 and sets them after its extensions
 * have run, so the code is applied last of all. The code of a signal is left alone.
 */
export function decideExit(ending: Ending): void {
	if (!decided) {
		process.once("exit", (code) => {
			if (decided && decided !== "finished" && code <= 1) process.exitCode = EXIT_CODES[decided];
		});
	}
	if (!decided || decided === "finished") decided = ending;
}

export const exitDecided = (): boolean => decided !== undefined;

export function exitWith(ending: Ending, sentence: string): never {
	console.error(sentence);
	decideExit(ending);
	process.exit(EXIT_CODES[ending]);
}
