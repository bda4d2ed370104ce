import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { plural } from "@lpi/harness/shared/text";
import type { Choice } from "@lpi/models/servers/choose";
import which from "which";
import { loadConfig } from "../config.ts";
import { markdownTable } from "../markdown.ts";
import { programPath } from "../run/agent.ts";
import { findTarget } from "../run/target.ts";
import { interruptible, oneOf, type Subcommand, thinkingLevel, usage, wholeNumber } from "../subcommand.ts";
import { AGENTS, type AgentName } from "./agents.ts";
import { ARMS, type ArmName } from "./arms.ts";
import { asHtml } from "./html.ts";
import { asMarkdown, buildReport } from "./report.ts";
import { type Cell, claimFolder, readConditions, readResult } from "./results.ts";
import { planGroups, runCells } from "./schedule.ts";
import { selectTasks } from "./tasks.ts";

const OPTIONS = {
	agents: { type: "string" },
	arms: { type: "string", default: "A,B1,B2,B3" },
	repeats: { type: "string", short: "k", default: "5" },
	out: { type: "string", default: "orn-bench" },
	server: { type: "string", multiple: true },
	model: { type: "string" },
	pi: { type: "string" },
	thinking: { type: "string", default: "off" },
	seed: { type: "string", default: "1" },
	"max-turns": { type: "string", default: "20" },
	"max-tokens": { type: "string", default: "4096" },
	timeout: { type: "string", default: "900" },
	list: { type: "boolean" },
	report: { type: "boolean" },
} as const;

const someOf = <T extends string>(flag: string, text: string, choices: T[]): T[] => [
	...new Set(text.split(",").map((word) => oneOf(flag, word, choices))),
];

async function findTargets(servers: string[] | undefined, model: string | undefined): Promise<Choice[]> {
	const targets = await Promise.all((servers ?? [undefined]).map((server) => findTarget({ server, model })));
	const describe = ({ model }: Choice) => `${model.id} with a window of ${model.window}`;
	if (new Set(targets.map(describe)).size === 1) return targets;
	const each = targets.map((target) => `${target.server.url} has ${describe(target)}`);
	throw usage(`Servers that share the cells must be alike, but ${each.join(" and ")}.`);
}

/** Reports on the groups that every agent and arm has finished. False if there is none. */
function writeReport(out: string, groups: Cell[][]): boolean {
	const conditions = readConditions(out);
	const results = groups.flatMap((group) => {
		const found = group.flatMap((cell) => readResult(out, cell) ?? []);
		return found.length === group.length ? found : [];
	});
	if (results.length === 0) {
		console.error("There is no report yet: no task has a result for each of these agents and arms.");
		return false;
	}
	const report = buildReport(results, conditions);
	writeFileSync(join(out, "report.md"), asMarkdown(report));
	writeFileSync(join(out, "report.html"), asHtml(report));
	console.log(asMarkdown(report));
	console.error(`The report is ${join(out, "report.md")}, and with charts ${join(out, "report.html")}.`);
	return true;
}

export const bench: Subcommand = {
	name: "bench",
	help: `orn bench [task, set or folder]... [options]    Run it again to go on where it stopped
  --agents <list>       Of pi, bare, lpi and lpi-gate (pi, or bare if it is not installed, lpi, lpi-gate)
  --arms <list>         (A,B1,B2,B3)
  --repeats, -k <n>     (5)
  --out <folder>        Where the results and the report go (orn-bench)
  --server <url>        Repeat it to share the cells among servers (the one that lpi finds)
  --model <id>          (executor.model, or else the one that lpi finds)
  --pi <program>        Stock pi (ORN_PI_BIN, or else pi)
  --thinking <level>    (off)
  --seed <n>            (1)
  --max-turns <n>       For one round (20)
  --max-tokens <n>      For one reply (4096)
  --timeout <seconds>   For one round (900)
  --list                Show the tasks and run nothing
  --report              Write the report from the results so far and run nothing`,
	async run(argv) {
		const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true });
		const tasks = selectTasks(positionals);
		if (values.list) {
			const rows = tasks.map(({ name, set = "", level = "", kind = "", goal }) => [name, set, level, kind, goal]);
			console.log(markdownTable([["Task", "Set", "Level", "Kind", "Goal"], ...rows]));
			return 0;
		}
		const namedPi = values.pi ?? process.env.ORN_PI_BIN;
		const pi = programPath(namedPi || "pi");
		const hasPi = which.sync(pi, { nothrow: true }) !== null;
		const usual = `${hasPi || namedPi ? "pi" : "bare"},lpi,lpi-gate`;
		const agents = someOf("--agents", values.agents ?? usual, Object.keys(AGENTS) as AgentName[]);
		const arms = someOf("--arms", values.arms, Object.keys(ARMS) as ArmName[]);
		const repeats = wholeNumber("--repeats", values.repeats);
		if (repeats > 1000) throw usage("--repeats takes at most 1000.");
		const groups = planGroups(tasks, agents, arms, repeats);
		const out = resolve(values.out);
		if (values.report) return writeReport(out, groups) ? 0 : 1;
		if (agents.includes("pi") && !hasPi) {
			throw usage(`${pi} is not a program. Install @earendil-works/pi-coding-agent, or name stock pi with --pi.`);
		}

		const { executor, correctiveRounds } = loadConfig();
		const limits = {
			thinking: thinkingLevel(values.thinking),
			seed: wholeNumber("--seed", values.seed, 0),
			maxTurns: wholeNumber("--max-turns", values["max-turns"]),
			maxTokens: wholeNumber("--max-tokens", values["max-tokens"]),
			timeoutSec: wholeNumber("--timeout", values.timeout),
			correctiveRounds,
		};
		const targets = await findTargets(values.server, values.model || executor.model || undefined);
		const conditions = { model: targets[0].model.id, window: targets[0].model.window, ...limits };
		claimFolder(out, conditions, tasks);
		const left = await interruptible((signal) => runCells(groups.flat(), targets, { conditions, out, pi, signal }));
		writeReport(out, groups);
		if (left > 0) console.error(`${plural(left, "cell")} did not run. The same command goes on from here.`);
		return left > 0 ? 1 : 0;
	},
};
