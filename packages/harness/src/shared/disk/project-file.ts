import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { projectStatePath } from "../paths.ts";

/** A file of the project's state. All folders of one git repository are one project. */
export function projectFile(cwd: string, name: string): string {
	for (let folder = cwd; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
		if (existsSync(join(folder, ".git"))) return projectStatePath(folder, name);
	}
	return projectStatePath(cwd, name);
}
