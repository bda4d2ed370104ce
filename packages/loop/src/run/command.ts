import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadConfig } from "../config.ts";
import { fileText, folder, interruptible, type Subcommand, thinkingLevel, usage, wholeNumber } from "../subcommand.ts";
import { bareAgent, chosenProgram, lpiAgent, withScratch } from "./agent.ts";
import { recordRun } from "./execute.ts";
import { NO_LABEL } from "./record.ts";
import { summaryOf } from "./summary.ts";
import { findTarget } from "./target.ts";

const OPTIONS = {
	"prompt-file": { type: "string" },
	model: { type: "string" },
	provider: { type: "string" },
	thinking: { type: "string", default: "off" },
	timeout: { type: "string", default: "900" },
	label: { type: "string", short: "n", default: NO_LABEL },
	workdir: { type: "string", default: "." },
	"runs-dir": { type: "string", default: "runs" },
	"no-tools": { type: "boolean" },
	server: { type: "string" },
	gate: { type: "string", multiple: true },
	approve: { type: "boolean" },
	bare: { type: "boolean" },
} as const;

export const runOnce: Subcommand = {
	name: "run",
	help: `orn run <prompt> [options]            Exit: 0 completed, 1 error or timeout, 2 usage
  --prompt-file <file>  Take the prompt from a file
  --model <id>          (executor.model, or else the one that lpi finds)
  --provider <name>     The model's provider
  --thinking <level>    (off)
  --timeout <seconds>   Ends the agent and all that it started (900)
  --label, -n <text>    Names the run; the runs of one task share a label (run)
  --workdir <folder>    Where the agent works (.)
  --runs-dir <folder>   Where the record and the event log go (runs)
  --no-tools            Give the model no tools
  --server <url>        Use only this model server
  --gate <command>      A command that must pass before the run may end (repeatable)
  --approve             Trust the project's own settings
  --bare                Run pi without lpi's harness
  ORN_PI_BIN names another program to run in lpi's place.`,
	async run(argv) {
		const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true });
		const file = values["prompt-file"];
		if (file && positionals.length > 0) throw usage("Give a prompt or --prompt-file, not both.");
		const prompt = file ? fileText("The prompt file", file) : positionals.join(" ").trim();
		if (!prompt) throw usage('The prompt is empty. Usage: orn run "<prompt>", or orn run --prompt-file <file>');
		if (values.bare && values.gate) throw usage("--gate is part of the harness, which --bare leaves out.");
		const plan = {
			prompt,
			label: values.label,
			thinking: thinkingLevel(values.thinking),
			timeoutSec: wholeNumber("--timeout", values.timeout),
			workdir: folder("--workdir", values.workdir),
			runsDir: resolve(values["runs-dir"]),
		};
		const wish = {
			model: values.model || loadConfig().executor.model || undefined,
			provider: values.provider,
			server: values.server,
		};
		const args = [
			...(values["no-tools"] ? ["--no-tools"] : []),
			...(values.approve ? ["--approve"] : []),
			...(values.gate ?? []).map((gate) => `--gate=${gate}`),
		];
		const record = await withScratch(async (scratch) => {
			const agent = values.bare ? bareAgent(await findTarget(wish), scratch, chosenProgram()) : lpiAgent(wish);
			agent.args.push(...args);
			return interruptible((signal) => recordRun({ ...plan, agent, signal }));
		});
		console.log(summaryOf(record));
		return record.exit.reason === "completed" ? 0 : 1;
	},
};
