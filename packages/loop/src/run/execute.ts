import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, openSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { CappedLog } from "@lpi/harness/shared/processes/capped-log";
import { endTree } from "@lpi/harness/shared/processes/process-tree";
import { spawnOwned } from "@lpi/harness/shared/processes/processes";
import { messageOf } from "@lpi/harness/shared/run/endings";
import { openSnapshots, type Snapshots } from "@lpi/harness/shared/snapshots/index";
import type { Agent } from "./agent.ts";
import { nothingObserved, type Observed, observe } from "./events.ts";
import { flagsOf } from "./flags.ts";
import { type RunRecord, saveRecord } from "./record.ts";

export interface RunPlan {
	agent: Agent;
	prompt: string;
	label: string;
	thinking: string;
	timeoutSec: number;
	workdir: string;
	runsDir: string;
	/** Ends the run as an error, with the signal's reason as its message. */
	signal: AbortSignal;
	snapshots?: Snapshots;
}

type Ended = RunRecord["invocation"] & { problem?: string; stderr?: string };

export const slug = (text: string): string =>
	text
		.replace(/[^\p{L}\p{N}]+/gu, "-")
		.slice(0, 48)
		.replace(/^-|-$/g, "") || "run";

/** The agent writes straight to the log, which is thus whole whatever becomes of orn. */
async function runAgent(plan: RunPlan, argv: string[], logPath: string): Promise<Ended> {
	const started = performance.now();
	const log = openSync(logPath, "w");
	const [program, ...args] = argv;
	// A binary that is called "orn" would otherwise start as orn again.
	const argv0 = program === process.execPath ? "lpi" : undefined;
	const child = spawnOwned(program, args, {
		argv0,
		cwd: plan.workdir,
		env: plan.agent.env,
		stdio: ["pipe", log, "pipe"],
	});
	closeSync(log);
	// On the command line a prompt could be too long, or be taken for a flag or an @file.
	child.stdin?.on("error", () => {}).end(plan.prompt);
	const stderr = new CappedLog(1000);
	child.stderr?.setEncoding("utf8").on("data", (text: string) => stderr.add(text));
	const drained = new Promise((resolve) => child.stderr?.on("close", resolve));

	const timeout = AbortSignal.timeout(Math.min(plan.timeoutSec * 1000, 2 ** 31 - 1));
	const stop = AbortSignal.any([timeout, plan.signal]);
	const stopped = stop.aborted ? undefined : once(stop, "abort");
	const exited = once(child, "exit").then(() => undefined, messageOf);
	const startError = await Promise.race([exited, Promise.resolve(stopped).then(() => undefined)]);
	const timedOut = timeout.aborted;
	const durationMs = Math.round(performance.now() - started);
	await endTree(child);
	await exited;
	await Promise.race([drained, once(AbortSignal.timeout(500), "abort")]);
	child.stderr?.destroy();

	const problem = startError
		? `${program} cannot be started: ${startError}`
		: plan.signal.aborted
			? String(plan.signal.reason)
			: undefined;
	const exitCode = startError ? null : child.exitCode;
	return { argv, exitCode, signal: child.signalCode, timedOut, durationMs, problem, stderr: String(stderr).trim() };
}

function exitOf(ended: Ended, { last, ending, settled }: Observed, timeoutSec: number): RunRecord["exit"] {
	const facts = { stopReason: last?.stopReason ?? null, ending: ending?.ending ?? null };
	if (ended.timedOut) return { reason: "timeout", errorMessage: `The run was ended after ${timeoutSec} s.`, ...facts };
	// In JSON mode pi without the harness exits with 0 after a failed request, too.
	const brokeOff = !settled || !last || ["error", "aborted", "length"].includes(last.stopReason);
	if (ended.exitCode === 0 && !ended.problem && !brokeOff) return { reason: "completed", errorMessage: null, ...facts };
	const unexplained = `The agent ended with ${ended.signal ?? `exit code ${ended.exitCode}`} before it had finished.`;
	const cutOff = last?.stopReason === "length" && "The reply was cut off at the output limit.";
	const errorMessage = ended.problem || ending?.reason || last?.errorMessage || cutOff || ended.stderr || unexplained;
	return { reason: "error", errorMessage, ...facts };
}

/** Notes the folder's content, and returns the function that compares it with the content then. */
async function watchChanges({ workdir, snapshots }: RunPlan, ownFiles: string[]) {
	const store = () => snapshots ?? openSnapshots(workdir);
	const before = Promise.try(() => store().capture());
	await before.catch(() => {});
	return async (): Promise<RunRecord["workdirChange"]> => {
		try {
			const [from, to] = [await before, await store().capture()];
			const own = ownFiles.map((path) => relative(workdir, path));
			const files = (await store().changes(from, to)).filter(({ path }) => !own.includes(path));
			return { before: from, after: to, changed: files.length > 0, files };
		} catch (error) {
			return { ...UNKNOWN_CHANGE, problem: messageOf(error) };
		}
	};
}

const UNKNOWN_CHANGE = { before: null, after: null, changed: null, files: [] };

/** Runs the agent once, and leaves a record and the raw event log in `runsDir`. */
export async function recordRun(plan: RunPlan): Promise<RunRecord> {
	const { agent, prompt, label, thinking, timeoutSec, workdir, runsDir } = plan;
	const timestamp = new Date().toISOString();
	const runId = `${timestamp.slice(0, 19).replaceAll(":", "-")}Z-${slug(label)}-${randomBytes(2).toString("hex")}`;
	const logPath = join(runsDir, `${runId}.jsonl`);
	const argv = [agent.program, "--mode", "json", "--thinking", thinking, ...agent.args, "--print"];

	function save(ended: Ended, seen: Observed, workdirChange: RunRecord["workdirChange"]): RunRecord {
		const { last, ending, markup, settled, ...observed } = seen;
		const { problem, stderr, ...invocation } = ended;
		const record: RunRecord = {
			...{ schemaVersion: 1, runId, label, timestamp, thinking, timeoutSec, workdir, prompt, bare: agent.bare },
			...{ invocation, exit: exitOf(ended, seen, timeoutSec), ...observed, model: seen.model ?? agent.model ?? null },
			...{
				toolCallCount: seen.toolSequence.length,
				flags: flagsOf(seen, workdirChange.changed),
				workdirChange,
				logPath,
			},
		};
		saveRecord(record);
		return record;
	}

	// This record stands if orn itself is killed.
	const isNew = !existsSync(runsDir);
	const unfinished = { argv, exitCode: null, signal: null, timedOut: false, durationMs: 0 };
	save({ ...unfinished, problem: "The run is still going, or orn was killed." }, nothingObserved(), UNKNOWN_CHANGE);
	if (isNew) writeFileSync(join(runsDir, ".gitignore"), "*\n");

	const changes = await watchChanges(plan, [logPath]);
	const ended = await runAgent(plan, argv, logPath);
	return save(ended, await observe(logPath), await changes());
}
