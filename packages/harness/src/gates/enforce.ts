import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Feature, Harness } from "../shared/harness.ts";
import { isDone } from "../shared/messages.ts";
import { NUDGE } from "../shared/run/run.ts";
import { canChange } from "../shared/tools.ts";

interface GateFailure {
	command: string;
	/** How it ended, such as "exit 1". */
	how: string;
	output: string;
}

const headline = ({ command, how }: GateFailure) => `\`${command}\` failed (${how})`;

const demand = (failure: GateFailure) =>
	[`Not done: ${headline(failure)}.`, failure.output, "Fix the cause. Do not weaken the check."]
		.filter(Boolean)
		.join("\n");

/** Runs a gate exactly as the model's own commands run, so that it cannot pass for the one and fail for the other. */
async function runGate(lpi: Harness, ctx: ExtensionContext, command: string): Promise<GateFailure | undefined> {
	const seconds = lpi.settings.gateTimeout;
	const { startJob } = await import("../shared/jobs/launch.ts");
	const job = await startJob(lpi.pi, ctx, command);
	ctx.ui.setStatus("lpi.gate", `gate: ${command}`);
	const code = await job.finish(seconds, lpi.run.signal);
	ctx.ui.setStatus("lpi.gate", undefined);
	if (code === 0) return void lpi.notice("gate.passed", `Gate passed: ${command}`);
	const how = code === undefined ? `no end after ${seconds} s` : `exit ${code}`;
	const output = job.take();
	const tokens = Math.min(lpi.room.sizes(ctx).log, lpi.room.forResult(ctx));
	return { command, how, output: output.trim() && lpi.room.presentLog(ctx, output, { command, tokens }) };
}

/** Keeps a run from ending until every command in `lpi.gates` exits with 0. */
export const enforceGates: Feature = (lpi) => {
	/** Each gate's result since the model last used a tool that can change something; undefined for a pass. */
	const results = new Map<string, GateFailure | undefined>();
	/** The failures that the model has been sent back for. */
	const told = new WeakSet<GateFailure>();
	const announced = new Set<string>();

	lpi.pi.on("tool_result", ({ toolName }) => {
		if (results.size > 0 && canChange(lpi.pi, toolName)) results.clear();
	});
	lpi.pi.on("before_agent_start", (event) => {
		results.clear();
		const prompt = event.messageType === "user" ? event.prompt : "";
		const news = [...lpi.gates].filter((command) => !announced.has(command) && !prompt.includes(command));
		for (const command of lpi.gates) announced.add(command);
		if (news.length === 0) return;
		const content = `When you finish the next task, this is run and must pass: ${news.map((command) => `\`${command}\``).join(", ")}`;
		// This goes before the prompt, since a small model answers whatever it read last.
		lpi.pi.sendMessage({ customType: NUDGE, content, display: false }, { triggerTurn: false });
	});

	async function firstFailure(ctx: ExtensionContext): Promise<GateFailure | undefined> {
		for (const command of lpi.gates) {
			if (!results.has(command)) results.set(command, await runGate(lpi, ctx, command));
			const failure = results.get(command);
			if (failure) return failure;
		}
	}

	lpi.checkGates = async (ctx) => {
		if (lpi.gates.size === 0) return;
		const failure = await firstFailure(ctx);
		const advice = failure ? demand(failure) : "The checks pass. If the task is done, give your final answer.";
		return { passed: !failure, output: failure?.output ?? "", advice };
	};

	lpi.run.review(async (reply, ctx) => {
		const failure = isDone(reply) && (await firstFailure(ctx));
		if (!failure) return;
		const known = told.has(failure);
		told.add(failure);
		return {
			kind: "gate.failed",
			limit: lpi.settings.gateRounds,
			reply: "answer",
			say: known
				? `You have changed nothing since ${headline(failure)}. Use a tool to fix the cause.`
				: demand(failure),
			notice: `Gate ${headline(failure)}; sent the model back.`,
			otherwise: {
				ending: "checks-failed",
				reason: `The work is not verified: the gate ${headline(failure)}.\n${failure.output}`.trim(),
			},
		};
	});
};
