import { plural } from "@lpi/harness/shared/text";
import { literal, markdownTable, type Table } from "../markdown.ts";
import { number, seconds } from "../run/summary.ts";
import { AGENTS, type AgentName } from "./agents.ts";
import { ARMS, type ArmName } from "./arms.ts";
import type { CellResult, Conditions } from "./results.ts";
import { difference, type Rate, type Tally, tally } from "./stats.ts";

export interface Row extends Tally {
	name: string;
	agent: string;
	arm: string;
	results: CellResult[];
}

export interface Section {
	title: string;
	note: string;
	table: Table;
}

export interface Report {
	title: string;
	intro: string;
	rows: Row[];
	sections: Section[];
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
const points = (share: number): string => Math.round(share * 100).toLocaleString("en", { signDisplay: "exceptZero" });
const outOf = ({ count, of }: Rate): string => `${count}/${of}`;

function tableOf(rows: Row[], columns: Record<string, (row: Row) => string>): Table {
	return [
		["Agent and arm", ...Object.keys(columns)],
		...rows.map((row) => [row.name, ...Object.values(columns).map((cell) => cell(row))]),
	];
}

/** Each agent against the first one in the same arm, and arm A against each other arm of the same agent. */
function comparisons(rows: Row[]): Table {
	const pairs = rows.flatMap((row) => [
		...rows
			.filter((other) => other !== row && other.arm === row.arm && other.agent === rows[0].agent)
			.map((other) => [row, other]),
		...rows
			.filter((other) => other !== row && other.agent === row.agent && row.arm === "A")
			.map((other) => [row, other]),
	]);
	const lines = pairs.map(([one, other]) => {
		const { share, low, high } = difference(one.success, other.success);
		const ratio = other.success.count > 0 ? (one.success.share / other.success.share).toFixed(2) : "-";
		return [one.name, other.name, points(share), `${points(low)} to ${points(high)}`, ratio];
	});
	return [["This", "Against", "Points", "95% interval", "Ratio"], ...lines];
}

function byTask(rows: Row[]): Table {
	const cell = (row: Row, task: string) => outOf(tally(row.results.filter((result) => result.task === task)).success);
	const tasks = [...new Set(rows[0].results.map(({ task }) => task))];
	return [
		["Task", ...rows.map(({ name }) => name)],
		...tasks.map((task) => [task, ...rows.map((row) => cell(row, task))]),
	];
}

export function buildReport(results: CellResult[], conditions: Conditions): Report {
	const rows = [...Map.groupBy(results, ({ agent, arm }) => `${AGENTS[agent as AgentName].title}, ${arm}`)].map(
		([name, own]): Row => ({ name, agent: own[0].agent, arm: own[0].arm, results: own, ...tally(own) }),
	);
	const arms = [...new Set(rows.map(({ arm }) => arm as ArmName))].map((arm) => `${arm} is ${ARMS[arm].title}`);
	const { model, window, thinking, seed, maxTurns, maxTokens, timeoutSec, correctiveRounds } = conditions;
	const sections = [
		{
			title: "Success",
			note: "A cell passes when the oracle passes and every change is in scope. The intervals treat cells as independent, so they hold for these tasks only.",
			table: tableOf(rows, {
				Passed: ({ success }) => outOf(success),
				Rate: ({ success }) => percent(success.share),
				"95% interval": ({ success }) => `${percent(success.low)} to ${percent(success.high)}`,
				"Stopped at a limit": ({ hitLimit }) => outOf(hitLimit),
			}),
		},
		{
			title: "Differences",
			note: "Where the interval includes 0, these cells cannot tell the two apart.",
			table: comparisons(rows),
		},
		{
			title: "False claims of success",
			note: "Cells that ended with exit 0 although they had failed. The check is the task's visible test, which is also the gate.",
			table: tableOf(rows, {
				"Exit 0, oracle failed": ({ falseExit }) => outOf(falseExit),
				"and the reply said done": ({ falseClaim }) => outOf(falseClaim),
				"Exit 0, check failed": ({ exitOnFailedCheck }) => outOf(exitOnFailedCheck),
			}),
		},
		{
			title: "Tokens and time",
			note: "Means for one cell. Prefilled tokens are those that the server did not report as cached.",
			table: tableOf(rows, {
				Rounds: ({ rounds }) => rounds.toFixed(1),
				Prompt: ({ promptTokens }) => number(promptTokens),
				Prefilled: ({ prefilledTokens }) => number(prefilledTokens),
				Output: ({ outputTokens }) => number(outputTokens),
				Time: ({ durationMs }) => seconds(durationMs),
			}),
		},
		{ title: "Passes by task", note: `${arms.join("; ")}.`, table: byTask(rows) },
	];
	return {
		title: `orn bench: ${model}`,
		intro: `${plural(results.length, "cell")}, with a window of ${number(window)} tokens, thinking ${thinking} and seed ${seed}. A round has at most ${plural(maxTurns, "turn")} of ${plural(maxTokens, "token")} and ${timeoutSec} s; a loop has at most ${plural(correctiveRounds, "correction")}.`,
		rows,
		sections: sections.filter(({ table }) => table.length > 1),
	};
}

export function asMarkdown({ title, intro, sections }: Report): string {
	const parts = sections.flatMap((section) => [`## ${section.title}`, section.note, markdownTable(section.table)]);
	return `${[`# ${literal(title)}`, intro, ...parts].join("\n\n")}\n`;
}
