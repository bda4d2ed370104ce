import { cpSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { join, matchesGlob } from "node:path";
import { runCommand } from "@lpi/harness/shared/processes/processes";
import { messageOf } from "@lpi/harness/shared/run/endings";
import { withScratch } from "../run/agent.ts";
import type { Task } from "./tasks.ts";

const LIMIT_MS = 60_000;

export interface Judgement {
	passed: boolean;
	changed: string[];
	/** The changed files that the task did not allow to change. */
	outOfScope: string[];
	oracleOutput: string;
	/** The result of the check that the agent can see. */
	check: { passed: boolean; output: string };
}

/** Copies a folder that may be missing, as an empty one is after a trip through git. */
export function copyFolder(from: string, to: string): void {
	mkdirSync(to, { recursive: true });
	if (existsSync(from)) cpSync(from, to, { recursive: true, verbatimSymlinks: true });
}

/** Runs a command on a copy of the work, so that neither its traces nor the oracle are there in a later round. */
const onCopy = (workdir: string, command: string, oracle?: string) =>
	withScratch(async (scratch) => {
		const [cwd, home] = [join(scratch, "project"), join(scratch, "home")];
		copyFolder(workdir, cwd);
		mkdirSync(home);
		if (oracle) {
			rmSync(join(cwd, ".oracle"), { recursive: true, force: true });
			copyFolder(oracle, join(cwd, ".oracle"));
		}
		const env = { PATH: process.env.PATH, HOME: home };
		const { code, output, timedOut } = await runCommand(command, { cwd, env, timeoutMs: LIMIT_MS, keep: 600 });
		const shown = timedOut ? `It did not end within ${LIMIT_MS / 1000} s.` : output.replaceAll(`${cwd}/`, "");
		return { passed: code === 0, output: shown.trim() };
	});

/** The judgement on a project that the agent has left unreadable, for instance by deleting it. */
export function ruined(error: unknown): Judgement {
	const output = `The project cannot be read: ${messageOf(error)}`;
	return { passed: false, changed: [], outOfScope: [], oracleOutput: output, check: { passed: false, output } };
}

export async function judge(task: Task, workdir: string, changed: string[]): Promise<Judgement> {
	const outOfScope = changed.filter((path) => !task.scope.some((glob) => path === glob || matchesGlob(path, glob)));
	const check = await onCopy(workdir, task.check);
	const oracle = await onCopy(workdir, task.oracle, join(task.folder, "oracle"));
	return { passed: oracle.passed && outOfScope.length === 0, changed, outOfScope, oracleOutput: oracle.output, check };
}
