import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "../shared/jobs/job.ts";
import { startJob } from "../shared/jobs/launch.ts";
import { textResult } from "../shared/tools.ts";
import { type Call, patience } from "./bash.ts";
import { type Jobs, jobsOf } from "./jobs.ts";
import { resultOf } from "./result.ts";
import * as texts from "./texts.ts";
import { isServing, waitFor } from "./wait.ts";

/** Long enough to see a command fail at its start. */
const FIRST_LOOK = { limit: 2, quiet: 0.3 };

export async function listJobs(jobs: Jobs): Promise<string> {
	const lines = await Promise.all([...jobs.byName].map(([name, job]) => texts.stateOf(name, job)));
	return lines.join("\n") || "There are no background jobs.";
}

async function report({ lpi, ctx }: Call<unknown>, name: string, job: Job, lines?: number) {
	const running = await job.isRunning();
	if (!running) jobsOf(lpi).awaited.delete(name);
	const unread = job.take();
	const shown = unread.length > job.recent.length ? unread : job.recent;
	const output = lines ? shown.trimEnd().split("\n").slice(-lines).join("\n") : unread;
	const status = [!output && "(no new output)", await texts.stateOf(name, job)];
	return resultOf(lpi, ctx, job, { output, status, isError: !running && !job.killed && !!job.code });
}

export async function start(call: Call<{ command: string; name?: string; cwd?: string }>) {
	const { lpi, ctx, args, signal, onUpdate } = call;
	const jobs = jobsOf(lpi);
	if (args.name && (await jobs.byName.get(args.name)?.isRunning())) {
		throw new Error(`${args.name} is already running. Stop it with background_kill, or choose another name.`);
	}
	const job = await startJob(lpi.pi, ctx, args.command, args.cwd);
	const name = jobs.add(job, args.name);
	await waitFor(job, { ...FIRST_LOOK, signal, onUpdate });
	if (!(await job.isRunning())) return report(call, name, job);
	return resultOf(lpi, ctx, job, { output: job.take(), status: [texts.serving(name)] });
}

export async function status(call: Call<{ name?: string; logLines?: number }>) {
	const jobs = jobsOf(call.lpi);
	if (!call.args.name && jobs.byName.size !== 1) return textResult(await listJobs(jobs));
	return report(call, ...jobs.find(call.args.name), call.args.logLines);
}

export async function wait(call: Call<{ name?: string; timeout?: number }>) {
	const { lpi, args, signal, onUpdate } = call;
	const [name, job] = jobsOf(lpi).find(args.name);
	const limit = patience(lpi, args.timeout);
	const deadline = Date.now() + limit * 1000;
	// A job that only looked like a server is waited for when the model says for how long.
	const quiet = args.timeout ? undefined : lpi.settings.shell.quiet;
	await waitFor(job, { limit, quiet, signal, onUpdate });
	// The shell of `build &` has long exited.
	const waitsOn = () => job.code !== undefined && Date.now() < deadline && !signal?.aborted && !isServing(job, quiet);
	while (waitsOn() && (await job.isRunning())) await sleep(250);
	return report(call, name, job);
}

export async function kill(call: Call<{ name?: string }>) {
	const [name, job] = jobsOf(call.lpi).find(call.args.name);
	if (await job.isRunning()) await job.kill();
	return report(call, name, job);
}
