import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import type { Job } from "../shared/jobs/job.ts";
import { textResult } from "../shared/tools.ts";
import { jobsOf } from "./jobs.ts";
import { portConflict } from "./ports.ts";
import { notACommand } from "./texts.ts";

interface Report {
	output: string;
	/** Lines that follow the output. */
	status: (string | false)[];
	isError?: boolean;
}

/** The hint for a tool's name that the shell did not find as a command, or could not parse as `name(...)`. */
function toolHint(lpi: Harness, { command, recent, code }: Job): string | undefined {
	const missing = /(\w+): (?:command )?not found$|command not found: (\w+)$/m.exec(recent);
	const called = code === 2 && /syntax error/i.test(recent) ? /^\s*(\w+)\s*\(/.exec(command) : null;
	const name = missing?.[1] ?? missing?.[2] ?? called?.[1];
	if (name && lpi.pi.getActiveTools().includes(name)) {
		return notACommand(name, lpi.settings.features.gateway && lpi.indexed.has(name));
	}
}

/** A job's output and state as a tool result that fits the window. */
export async function resultOf(lpi: Harness, ctx: ExtensionContext, job: Job, { output, status, isError }: Report) {
	const conflict = output && (await portConflict(job, jobsOf(lpi)));
	const notes = [output && toolHint(lpi, job), conflict, ...status].filter(Boolean).join("\n");
	const budget = Math.min(lpi.room.forResult(ctx), lpi.room.sizes(ctx).output);
	const tokens = Math.max(budget - lpi.room.count(notes), 100);
	const log = output.trim() && lpi.room.presentLog(ctx, output, { command: job.command, tokens });
	const text = notes ? [log.trimEnd(), notes].filter(Boolean).join("\n\n") : log || "(no output)";
	return { ...textResult(text), isError };
}
