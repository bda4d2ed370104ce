import { resolve } from "node:path";
import { expandHome } from "../disk/places.ts";

/** The command line and the folder of a call to one of the shell tools. */
export function commandOfCall(toolName: string, input: Record<string, unknown>, cwd: string) {
	if (typeof input.command !== "string" || !/^bash(_background)?$/.test(toolName)) return;
	const folder = toolName !== "bash" && typeof input.cwd === "string" ? expandHome(input.cwd) : ".";
	return { line: input.command, cwd: resolve(cwd, folder) };
}
