import { plural } from "@lpi/harness/shared/text";
import type { Tokens } from "./events.ts";
import { flagNames } from "./flags.ts";
import { type RunRecord, recordPath } from "./record.ts";

export const number = (value: number): string => Math.round(value).toLocaleString("en");
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
export const listed = (items: string[], separator = ", "): string => items.join(separator) || "none";

/** `a, a, b` as `a ×2, b`. */
function counted(names: string[]): string[] {
	const runs: { name: string; count: number }[] = [];
	for (const name of names) {
		const last = runs.at(-1);
		if (last?.name === name) last.count++;
		else runs.push({ name, count: 1 });
	}
	return runs.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
}

export const toolsLine = ({ toolSequence }: RunRecord): string =>
	listed(counted(toolSequence.map((call) => (call.name === "use" ? `use(${call.arguments.tool})` : call.name))), " → ");

export const recoveriesLine = ({ recoveries }: RunRecord): string =>
	listed(counted(recoveries.map(({ kind }) => kind.replace("recovery.", "")).sort()));

export const tokensLine = ({ prompt, cached, output }: Tokens): string =>
	`${number(prompt)} prompt (${number(cached)} from the cache), ${number(output)} output`;

export function changesLine({ workdirChange: { changed, files, problem } }: RunRecord): string {
	if (changed === null) return `unknown${problem ? `: ${problem}` : ""}`;
	const shown = files.slice(0, 12).map(({ path, status }) => `${path} (${status})`);
	return listed(files.length > shown.length ? [...shown, `${number(files.length - shown.length)} more`] : shown);
}

export function summaryOf(record: RunRecord): string {
	const { exit, invocation, finalText } = record;
	const rows = {
		run: record.runId,
		model: `${record.model ?? "none"}, thinking ${record.thinking}${record.bare ? ", without the harness" : ""}`,
		exit: `${exit.reason} after ${seconds(invocation.durationMs)} and ${plural(record.turns, "turn")}`,
		...(exit.errorMessage && { error: exit.errorMessage }),
		tools: toolsLine(record),
		thinking: plural(record.thinkingBlockCount, "block"),
		tokens: tokensLine(record.tokens),
		recoveries: recoveriesLine(record),
		changes: changesLine(record),
		flags: listed(flagNames(record.flags)),
		record: recordPath(record),
		log: record.logPath,
	};
	const table = Object.entries(rows).map(([name, value]) => `${`${name}:`.padEnd(12)}${value}`);
	return [...table, ...(finalText.trim() ? ["", finalText.trim()] : [])].join("\n");
}
