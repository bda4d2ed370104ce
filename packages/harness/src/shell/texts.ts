import type { Job } from "../shared/jobs/job.ts";
import { oneLine } from "../shared/one-line.ts";
import { useCall } from "../shared/tools.ts";

const brief = (command: string): string => oneLine(command, 80);

export const exited = (code: number): string => `Command exited with code ${code}`;

export const timedOut = (seconds: number): string => `Command timed out after ${seconds} seconds`;

export const serving = (name: string): string =>
	`Running in the background as ${name}. New output: ${useCall("background_status", { name })}; background_kill stops it.`;

export const overdue = (name: string, seconds: number): string =>
	`Not finished after ${seconds} s; it goes on in the background as ${name}. Wait: ${useCall("background_wait", { name })}; background_kill stops it.`;

export const unfinished = (name: string, job: Job): string =>
	`You have not seen how \`${brief(job.command)}\` ended. Call ${useCall("background_wait", { name })}, or background_kill if it is not needed.`;

export const notACommand = (tool: string, gateway: boolean): string =>
	`${tool} is a tool, not a shell command. Call ${gateway ? useCall(tool) : "it as a tool"} with its arguments.`;

export async function stateOf(name: string, job: Job): Promise<string> {
	const seconds = Math.round((Date.now() - job.startedAt) / 1000);
	const ended = job.killed ? "stopped" : `exited with code ${job.code}`;
	return `${name}: ${(await job.isRunning()) ? `running for ${seconds} s` : ended} (${brief(job.command)})`;
}
