import { createBashToolDefinition, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type Static, type TObject, Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { oneLine } from "../shared/one-line.ts";
import { addTool } from "../shared/tools.ts";
import type { Call } from "./bash.ts";
import { jobsOf } from "./jobs.ts";
import { unfinished } from "./texts.ts";

const background = () => import("./background.ts");

/** A `bash` that no command can hang, and the tools for what it leaves running. */
export const shell: Feature = (lpi) => {
	const { pi } = lpi;
	const jobs = jobsOf(lpi);
	const name = Type.Optional(Type.String({ description: "The job's name" }));
	const timeout = Type.Optional(Type.Number({ description: "seconds" }));

	type Execute<Params extends TObject> = ToolDefinition<Params, undefined>["execute"];
	const running = <Params extends TObject>(
		parameters: Params,
		run: (call: Call<Static<Params>>) => ReturnType<Execute<Params>>,
	): { parameters: Params; execute: Execute<Params> } => ({
		parameters,
		execute: (_id, args, signal, onUpdate, ctx) => run({ lpi, args, ctx, signal, onUpdate }),
	});

	const { renderCall, renderResult, outputSchema } = createBashToolDefinition(lpi.cwd);
	pi.registerTool({
		name: "bash",
		label: "bash",
		description: "Run a shell command.",
		outputSchema,
		renderCall,
		renderResult,
		...running(Type.Object({ command: Type.String(), timeout }), async (call) =>
			(await import("./bash.ts")).bash(call),
		),
	});
	addTool(lpi, {
		name: "bash_background",
		description: "Start a server or a long command, and go on while it runs.",
		...running(Type.Object({ command: Type.String(), name, cwd: Type.Optional(Type.String()) }), async (call) =>
			(await background()).start(call),
		),
	});
	addTool(lpi, {
		name: "background_status",
		description: "Show a job's state and new output, or its last logLines lines. Without a name, list the jobs.",
		index: "",
		annotations: { readOnlyHint: true },
		...running(Type.Object({ name, logLines: Type.Optional(Type.Integer({ minimum: 0 })) }), async (call) =>
			(await background()).status(call),
		),
	});
	addTool(lpi, {
		name: "background_wait",
		description: "Wait for a job to end, and show its new output.",
		index: "",
		...running(Type.Object({ name, timeout }), async (call) => (await background()).wait(call)),
	});
	addTool(lpi, {
		name: "background_kill",
		description: "Stop a job and all that it started.",
		index: "",
		...running(Type.Object({ name }), async (call) => (await background()).kill(call)),
	});
	if (lpi.parent) return;

	pi.registerCommand("ps", {
		description: "List the background jobs; /ps kill <name> stops one",
		async handler(words, ctx) {
			const [verb, wanted] = words.trim().split(/\s+/);
			if (verb && verb !== "kill") return ctx.ui.notify("Use /ps, or /ps kill <name>.", "warning");
			if (verb) await jobs.find(wanted)[1].kill();
			ctx.ui.notify(await (await background()).listJobs(jobs), "info");
		},
	});
	// Without a user, the run's end would kill a build or a test run whose result nobody has seen.
	lpi.run.review((reply, ctx) => {
		const [waiting] = jobs.awaited;
		if (!waiting || ctx.hasUI || reply.stopReason !== "stop") return;
		return {
			kind: "unfinished-job",
			limit: 1,
			say: unfinished(...jobs.find(waiting)),
			notice: `The model has not seen how ${waiting} ended.`,
			reply: "answer",
		};
	});
	lpi.carried.set("Background jobs", () => {
		const live = [...jobs.byName].filter(([, job]) => job.mayRun);
		return live.map(([known, job]) => `${known}: ${oneLine(job.command, 80)}`).join("\n") || undefined;
	});
	pi.on("session_shutdown", () => jobs.endAll());
};
