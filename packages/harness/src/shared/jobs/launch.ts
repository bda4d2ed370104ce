import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
	createBashToolDefinition,
	type ExtensionAPI,
	type ExtensionContext,
	type ExtensionToolContext,
	getShellConfig,
} from "@earendil-works/pi-coding-agent";
import { expandHome } from "../disk/places.ts";
import { UNATTENDED } from "../processes/processes.ts";
import { Job, type Launch } from "./job.ts";

/** Linux passes no longer argument to a program. */
const LONGEST_COMMAND = 130_000;

/** Starts a command as pi's own tool would: in its shell, after its prefix, with its PATH and `PI_*` variables. */
export async function startJob(pi: ExtensionAPI, ctx: ExtensionContext, command: string, folder = "."): Promise<Job> {
	const { shellPath, shellCommandPrefix } = pi.getSettings();
	const { shell, args } = getShellConfig(shellPath && expandHome(shellPath));
	const cwd = resolve(ctx.cwd, expandHome(folder));
	if (!existsSync(cwd)) throw new Error(`The folder ${cwd} does not exist.`);

	const launch: Launch = { shell: [shell, ...args], script: command, cwd, env: {} };
	// pi tells these only to the operations that it is given. Its tool uses no part of the context that only tools have.
	await createBashToolDefinition(cwd, {
		commandPrefix: shellCommandPrefix,
		operations: {
			async exec(script, _cwd, { env }) {
				Object.assign(launch, { script, env: { ...env, ...UNATTENDED } });
				return { exitCode: 0 };
			},
		},
	}).execute("", { command }, undefined, undefined, ctx as ExtensionToolContext);
	if (Buffer.byteLength(launch.script) > LONGEST_COMMAND) {
		throw new Error("The command is too long for a shell. Put its text in a file with write, and run that.");
	}
	return new Job(command, launch);
}
