import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { assetPath } from "@lpi/harness/shared/paths";
import { type Static, Type } from "typebox";
import { readJson } from "../json-file.ts";
import { fileText, usage } from "../subcommand.ts";

const TaskSchema = Type.Object(
	{
		version: Type.Literal(1, { default: 1 }),
		set: Type.Optional(Type.String()),
		level: Type.Optional(Type.String()),
		kind: Type.Optional(Type.String()),
		/** The files that may change, as globs. */
		scope: Type.Array(Type.String(), { minItems: 1 }),
		/** A command that the agent can see and run. */
		check: Type.String({ minLength: 1 }),
		/** The command that decides, with the task's `oracle/` folder at `.oracle/`. */
		oracle: Type.String({ minLength: 1 }),
	},
	{ additionalProperties: false },
);

export interface Task extends Static<typeof TaskSchema> {
	name: string;
	folder: string;
	goal: string;
	grounding: string;
	scaffold: string;
}

const isTask = (folder: string): boolean => existsSync(join(folder, "task.json"));

function loadTask(folder: string): Task {
	const [goal, grounding, scaffold] = ["goal.md", "grounding.md", "scaffold.md"].map((name) => {
		const text = fileText(`The task's ${name}`, join(folder, name));
		if (!text) throw usage(`${join(folder, name)} is empty.`);
		return text;
	});
	return {
		...readJson(join(folder, "task.json"), TaskSchema),
		name: basename(folder),
		folder,
		goal,
		grounding,
		scaffold,
	};
}

export const tasksIn = (folder: string): Task[] =>
	readdirSync(folder)
		.sort()
		.map((name) => join(folder, name))
		.filter(isTask)
		.map(loadTask);

function tasksFor(word: string, shipped: Task[]): Task[] {
	const named = shipped.filter(({ name, set }) => word === name || word === set);
	if (named.length > 0) return named;
	if (isTask(word)) return [loadTask(resolve(word))];
	const found = existsSync(`${word}/`) ? tasksIn(resolve(word)) : [];
	if (found.length > 0) return found;
	throw usage(`"${word}" is neither a shipped task or set nor a folder with a task.json. See: orn bench --list`);
}

/** Each word is a shipped task or set, a task's folder or a folder of tasks. No words mean all shipped tasks. */
export function selectTasks(words: string[]): Task[] {
	const shipped = tasksIn(assetPath("loop", "tasks"));
	const chosen = new Map<string, Task>();
	for (const task of words.length > 0 ? words.flatMap((word) => tasksFor(word, shipped)) : shipped) {
		const other = chosen.get(task.name)?.folder ?? task.folder;
		if (other !== task.folder)
			throw usage(`Two tasks are called ${task.name}: ${other} and ${task.folder}. Rename one.`);
		chosen.set(task.name, task);
	}
	return [...chosen.values()];
}

/** Changes when any of the task's files does. */
export function fingerprint({ folder }: Task): string {
	const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
	const hash = createHash("sha256");
	for (const path of entries.map(({ parentPath, name }) => join(parentPath, name)).sort()) {
		hash.update(`${relative(folder, path)}\0`).update(readFileSync(path));
	}
	return hash.digest("hex").slice(0, 16);
}
