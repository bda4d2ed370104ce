import { type SpawnSyncOptions, spawnSync } from "node:child_process";

/** An error whose message tells the maintainer what to do, and needs no stack. */
export class Stop extends Error {}

/** A git hook's variables would point every git below it at the repository that is being committed to. */
export const ENV = Object.fromEntries(
	Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/.test(name)),
);

function spawn(program: string, args: string[], options: SpawnSyncOptions) {
	const result = spawnSync(program, args, { env: ENV, maxBuffer: 2 ** 28, ...options, encoding: "utf8" });
	if (result.error) throw new Stop(`Could not run ${program}: ${result.error.message}`);
	return result;
}

/** Runs a program and returns what it printed. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
	const { status, stdout, stderr } = spawn(program, args, options);
	if (status !== 0) throw new Stop(`${program} ${args.join(" ")} failed.\n${stdout ?? ""}${stderr ?? ""}`.trim());
	return (stdout ?? "").trimEnd();
}

export const succeeds = (program: string, args: string[], options: SpawnSyncOptions = {}): boolean =>
	spawn(program, args, options).status === 0;

export const lines = (text: string): string[] => text.split("\n").filter(Boolean);

export const indent = (items: string[]): string => items.map((item) => `  ${item}`).join("\n");
