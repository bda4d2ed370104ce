import { plural } from "@lpi/harness/shared/text";
import { literal, markdownTable } from "../markdown.ts";
import { sumTokens } from "../run/events.ts";
import { flagNames } from "../run/flags.ts";
import type { RunRecord } from "../run/record.ts";
import { changesLine, listed, recoveriesLine, seconds, tokensLine, toolsLine } from "../run/summary.ts";

/** What follows this line is the reviewer's, and is kept when the entry is written again. */
export const NOTES_MARK = "<!-- orn journal 1: the notes below are kept -->";
export const EMPTY_NOTES = "\n\n## Notes\n";

const quoted = (text: string): string =>
	text
		.split("\n")
		.map((line) => `    ${line}`.trimEnd())
		.join("\n");

function verdictLine({ verification }: RunRecord): string {
	if (!verification) return "not verified";
	return `${verification.verdict}: ${verification.reason} (${verification.testCmd})`;
}

function roundOf(record: RunRecord, index: number): string[] {
	const facts = [
		["Run", record.runId],
		["Exit", [record.exit.reason, record.exit.errorMessage].filter(Boolean).join(": ")],
		["Tools", toolsLine(record)],
		["Thinking", plural(record.thinkingBlockCount, "block")],
		["Flags", listed(flagNames(record.flags))],
		["Recoveries", recoveriesLine(record)],
		["Changes", changesLine(record)],
		["Tokens", tokensLine(record.tokens)],
		["Time", seconds(record.invocation.durationMs)],
		["Verdict", verdictLine(record)],
	];
	return [`## Round ${index + 1}`, markdownTable(facts), "Prompt:", quoted(record.prompt)];
}

/** The rounds of one task, always with the same rows, so that entries can be compared. */
export function entryOf(records: RunRecord[]): string {
	const all = (value: (record: RunRecord) => string) => listed([...new Set(records.map(value))]);
	const totals = [
		["Outcome", verdictLine(records[records.length - 1])],
		["Model", all(({ model }) => model ?? "none")],
		["Thinking", all(({ thinking }) => thinking)],
		["Harness", all(({ bare }) => (bare ? "off" : "on"))],
		["Corrections", String(records.length - 1)],
		["Flags", listed([...new Set(records.flatMap(({ flags }) => flagNames(flags)))])],
		["Tokens", tokensLine(sumTokens(records.map(({ tokens }) => tokens)))],
		["Time", seconds(records.reduce((sum, { invocation }) => sum + invocation.durationMs, 0))],
	];
	const title = `# ${records[0].timestamp.slice(0, 10)} ${literal(records[0].label)}`;
	return [title, markdownTable(totals), ...records.flatMap(roundOf), NOTES_MARK].join("\n\n");
}
