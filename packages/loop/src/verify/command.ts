import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "@lpi/harness/shared/processes/processes";
import { messageOf } from "@lpi/harness/shared/run/endings";
import { loadConfig } from "../config.ts";
import { NO_LABEL, type RunRecord, readRecords, saveRecord, type Verification } from "../run/record.ts";
import { fileText, folder, type Subcommand, usage, wholeNumber } from "../subcommand.ts";
import { diffOf } from "./diff.ts";
import { askVerifier, DIFF_LIMIT, type Opinion } from "./opinion.ts";

const UNCONFIGURED = 3;

const OPTIONS = {
	"test-cmd": { type: "string" },
	workdir: { type: "string", default: "." },
	model: { type: "string" },
	"goal-file": { type: "string" },
	"grounding-file": { type: "string" },
	"runs-dir": { type: "string", default: "runs" },
	server: { type: "string" },
	timeout: { type: "string", default: "900" },
} as const;

/** The last run in this folder, and the rounds that led up to it: those just before it with its label and no pass. */
function roundsOf(records: RunRecord[], workdir: string): RunRecord[] {
	const own = records.filter((record) => record.workdir === workdir);
	// Runs without a label of their own belong together only if a verdict called for another round.
	const isOtherWork = ({ label, verification }: RunRecord) =>
		label !== own.at(-1)?.label || (verification ? verification.verdict === "pass" : label === NO_LABEL);
	return own.slice(own.slice(0, -1).findLastIndex(isOtherWork) + 1);
}

export const verify: Subcommand = {
	name: "verify",
	help: `orn verify --test-cmd <command> [options]    Exit: 0 for any verdict, 2 usage, 3 no verifier
  --workdir <folder>       (.)
  --model <id>             The verifier (verifier.model, if verifier.enabled)
  --goal-file <file>       (the prompt of the run on record)
  --grounding-file <file>  Facts for the verifier
  --runs-dir <folder>      The verdict is added to the work folder's last record there (runs)
  --server <url>           Use only this model server
  --timeout <seconds>      For the tests, and for the verifier (900)`,
	async run(argv) {
		const { values } = parseArgs({ args: argv, options: OPTIONS });
		const testCmd = values["test-cmd"]?.trim();
		if (!testCmd) throw usage('orn verify needs the tests: --test-cmd "npm test"');
		const workdir = folder("--workdir", values.workdir);
		const timeoutSec = wholeNumber("--timeout", values.timeout);
		const rounds = roundsOf(readRecords(resolve(values["runs-dir"])), workdir);
		const goal = values["goal-file"] ? fileText("The goal file", values["goal-file"]) : rounds[0]?.prompt;
		const grounding = values["grounding-file"] && fileText("The grounding file", values["grounding-file"]);
		const { verifier } = loadConfig();
		const model = values.model || (verifier.enabled && verifier.model) || undefined;

		// Taken first, since the tests may leave files of their own.
		const diff = model && diffOf(workdir, rounds);
		await Promise.allSettled([diff]);
		const tests = await runCommand(testCmd, { cwd: workdir, timeoutMs: timeoutSec * 1000, keep: 1000 });
		const testsPassed = tests.code === 0;
		const how = tests.timedOut ? `did not end within ${timeoutSec} s` : `ended with exit code ${tests.code}`;
		console.log(`tests: ${testsPassed ? "pass" : "fail"} (${testCmd} ${how})\n${tests.output}`.trim());

		let asked: string | null = null;
		async function decide(): Promise<Opinion> {
			if (!testsPassed) return { verdict: "fail", reason: `The tests ${how}.` };
			if (!model) return { verdict: "uncertain", reason: "The tests pass, and no verifier has read the change." };
			const evidence = {
				goal,
				grounding,
				testCmd: String(testCmd),
				testOutput: tests.output,
				diff: String(await diff),
			};
			if (evidence.diff.length > DIFF_LIMIT) throw new Error(`the diff has more than ${DIFF_LIMIT} characters.`);
			asked = model;
			return askVerifier({ model, server: values.server }, evidence, timeoutSec);
		}
		const opinion = await decide().catch(
			(error): Opinion => ({ verdict: "uncertain", reason: `The change needs another reviewer: ${messageOf(error)}` }),
		);
		console.log(`verdict: ${opinion.verdict}\nreason: ${opinion.reason}`);
		const verification: Verification = { ...opinion, testCmd, testsPassed, model: asked };
		for (const last of rounds.slice(-1)) saveRecord({ ...last, verification });
		if (model) return 0;
		console.error(
			"No verifier is set up. Pass --model, or: orn config set verifier.model <id>; orn config set verifier.enabled true",
		);
		return UNCONFIGURED;
	},
};
