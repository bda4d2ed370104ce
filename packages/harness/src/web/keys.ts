import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { readText } from "../shared/text.ts";

/** The only variables that are taken from `~/.env`. */
export const VARIABLES = {
	searxng: ["SEARXNG_URL"],
	brave: ["BRAVE_API_KEY", "BRAVE_SEARCH_API_KEY"],
	jina: ["JINA_API_KEY"],
	openrouter: ["OPENROUTER_API_KEY"],
	extractModel: ["PI_EXTRACT_MODEL"],
};

export type Keys = Partial<Record<keyof typeof VARIABLES, string>>;

/** From the environment, else from `~/.env`. Nothing is put into the environment, where commands would see it. */
export function readKeys(): Keys {
	const path = join(homedir(), ".env");
	// Python users often have a virtual environment of that name.
	const file = statSync(path, { throwIfNoEntry: false })?.isFile() ? parseEnv(readText(path)) : {};
	const first = (names: string[]) =>
		[process.env, file].flatMap((source) => names.map((name) => source[name]?.trim())).find(Boolean);
	return Object.fromEntries(Object.entries(VARIABLES).map(([key, names]) => [key, first(names)]));
}
