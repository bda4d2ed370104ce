import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@lpi/harness/shared/run/endings";
import { openSnapshots } from "@lpi/harness/shared/snapshots/index";
import type { Choice } from "@lpi/models/servers/choose";
import { sumTokens } from "../run/events.ts";
import { recordRun } from "../run/execute.ts";
import type { RunRecord } from "../run/record.ts";
import { AGENTS } from "./agents.ts";
import { armOf } from "./arms.ts";
import { copyFolder, type Judgement, judge, ruined } from "./oracle.ts";
import { startRelay } from "./relay.ts";
import { type Cell, type CellResult, type Conditions, cellFolder } from "./results.ts";

/** One server's place of work. */
export interface Bay {
	target: Choice;
	/** Emptied for each cell. Its path is in the system prompt, so keeping it keeps the server's prompt cache. */
	scratch: string;
	conditions: Conditions;
	out: string;
	pi: string;
	signal: AbortSignal;
}

/** The same for every agent, arm and task. A round's requests count up from it. */
const seedOf = (base: number, repeat: number, round: number): number =>
	(base + repeat * 100_000 + round * 1000) % 2 ** 31;

/** Throws when the cell could not be run to its end, which is no failure of the agent's. */
export async function runCell(cell: Cell, { target, scratch, conditions, out, pi, signal }: Bay): Promise<CellResult> {
	const { task, repeat } = cell;
	const [root, runsDir] = [join(scratch, "cell"), cellFolder(out, cell)];
	const [workdir, home, temp] = [join(root, "project"), join(root, "home"), join(root, "tmp")];
	for (const folder of [root, runsDir]) rmSync(folder, { recursive: true, force: true });
	for (const folder of [home, temp, runsDir]) mkdirSync(folder, { recursive: true });
	copyFolder(join(task.folder, "files"), workdir);
	const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temp, XDG_CACHE_HOME: join(scratch, "cache") };
	const snapshots = openSnapshots(workdir, undefined, join(root, "snapshots"));
	const untouched = await snapshots.capture();

	async function play(round: number, prompt: string) {
		const relay = await startRelay(target.server, seedOf(conditions.seed, repeat, round), conditions);
		const relayed = { ...target, server: { ...target.server, url: relay.url, key: undefined } };
		const record = await recordRun({
			agent: AGENTS[cell.agent].start({ target: relayed, task, env, pi }),
			prompt,
			label: task.name,
			thinking: conditions.thinking,
			timeoutSec: conditions.timeoutSec,
			workdir,
			runsDir,
			snapshots,
			signal: AbortSignal.any([signal, relay.signal]),
		}).finally(relay.close);
		const { turns, serverProblem, outOfTurns } = relay.state;
		if (signal.aborted || serverProblem) throw new Failure("error", serverProblem ?? String(signal.reason));
		if (turns === 0) throw new Failure("error", `${cell.agent} asked the model nothing: ${record.exit.errorMessage}`);
		return { record, outOfTurns };
	}

	async function assess(): Promise<Judgement> {
		const changes = await snapshots.changes(untouched, await snapshots.capture());
		return judge(
			task,
			workdir,
			changes.map(({ path }) => path),
		);
	}

	const arm = armOf(cell.arm);
	const records: RunRecord[] = [];
	for (let prompt = arm.prompt(task); ;) {
		const { record, outOfTurns } = await play(records.length, prompt);
		records.push(record);
		const judgement = await assess().catch(ruined);
		if (!judgement.passed && existsSync(workdir) && arm.correction && records.length <= conditions.correctiveRounds) {
			prompt = `${arm.prompt(task)}\n\n${arm.correction(task, judgement)}`;
			continue;
		}
		return {
			version: 1,
			...cell,
			task: task.name,
			passed: judgement.passed,
			checkPassed: judgement.check.passed,
			outOfScope: judgement.outOfScope,
			oracleOutput: judgement.oracleOutput,
			completed: record.exit.reason === "completed",
			claimedDone: record.flags.claimedDone,
			hitLimit: outOfTurns || record.invocation.timedOut,
			rounds: records.length,
			tokens: sumTokens(records.map(({ tokens }) => tokens)),
			durationMs: records.reduce((sum, { invocation }) => sum + invocation.durationMs, 0),
		};
	}
}
