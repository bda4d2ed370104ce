import type { AgentToolUpdateCallback, ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { startJob } from "../shared/jobs/launch.ts";
import { jobsOf } from "./jobs.ts";
import { resultOf } from "./result.ts";
import * as texts from "./texts.ts";
import { waitFor } from "./wait.ts";

export interface Call<Args> {
	lpi: Harness;
	args: Args;
	ctx: ExtensionToolContext;
	signal?: AbortSignal;
	onUpdate?: AgentToolUpdateCallback<undefined>;
}

/** Models often give a timeout in milliseconds, which must not hold a run for a day. */
const LONGEST_WAIT = 600;
/** What pi's own tool gives to scripts that call it. */
const STRUCTURED_OUTPUT = 1024 * 1024;

/** The seconds to wait for a call that asked for `timeout`. */
export function patience({ settings }: Harness, timeout?: number): number {
	const { limit } = settings.shell;
	return timeout && timeout > 0 ? Math.min(timeout, Math.max(limit, LONGEST_WAIT)) : limit;
}

/** Runs a command in the foreground for as long as that makes sense. */
export async function bash({ lpi, args, ctx, signal, onUpdate }: Call<{ command: string; timeout?: number }>) {
	if (signal?.aborted) throw new Error("Command aborted");
	onUpdate?.({ content: [], details: undefined });
	const jobs = jobsOf(lpi);
	const job = await startJob(lpi.pi, ctx, args.command);
	const limit = patience(lpi, args.timeout);
	const waited = await waitFor(job, { limit, quiet: lpi.settings.shell.quiet, signal, onUpdate });

	const status: (string | false)[] = [];
	if (waited === "aborted" || (waited === "overdue" && limit === args.timeout)) {
		await job.kill();
		status.push(waited === "aborted" ? "Command aborted" : texts.timedOut(limit));
	} else if (waited === "overdue") {
		const name = jobs.add(job);
		jobs.awaited.add(name);
		status.push(texts.overdue(name, limit));
	} else {
		status.push((await job.isRunning()) && texts.serving(jobs.add(job)), !!job.code && texts.exited(job.code));
	}

	const output = job.take();
	const result = await resultOf(lpi, ctx, job, { output, status, isError: job.killed || !!job.code });
	if (waited !== "exited") return result;
	const structuredContent = {
		output: output.slice(-STRUCTURED_OUTPUT),
		truncated: output.length > STRUCTURED_OUTPUT,
		exit_code: job.code ?? 0,
		wall_time_seconds: Math.round((Date.now() - job.startedAt) / 100) / 10,
	};
	return { ...result, structuredContent };
}
