import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Change } from "@lpi/harness/shared/snapshots/index";
import { readText } from "@lpi/harness/shared/text";
import { writeJson } from "../json-file.ts";
import type { Observed } from "./events.ts";
import type { Flags } from "./flags.ts";

export interface Verification {
	verdict: "pass" | "fail" | "uncertain";
	reason: string;
	testCmd: string;
	testsPassed: boolean;
	/** The verifier model, if one was asked. */
	model: string | null;
}

export interface RunRecord extends Omit<Observed, "last" | "ending" | "markup" | "settled"> {
	schemaVersion: 1;
	runId: string;
	label: string;
	timestamp: string;
	thinking: string;
	timeoutSec: number;
	workdir: string;
	prompt: string;
	bare: boolean;
	invocation: { argv: string[]; exitCode: number | null; signal: string | null; timedOut: boolean; durationMs: number };
	exit: {
		reason: "completed" | "error" | "timeout";
		stopReason: string | null;
		errorMessage: string | null;
		/** lpi's name for the ending. */
		ending: string | null;
	};
	toolCallCount: number;
	flags: Flags;
	/** `before` and `after` name the folder's content. `changed` is null, with a `problem`, when that cannot be known. */
	workdirChange: {
		before: string | null;
		after: string | null;
		changed: boolean | null;
		files: Change[];
		problem?: string;
	};
	logPath: string;
	verification?: Verification;
}

export const NO_LABEL = "run";

export const recordPath = ({ logPath, runId }: RunRecord): string => join(dirname(logPath), `${runId}.json`);

export const saveRecord = (record: RunRecord): void => writeJson(recordPath(record), record);

function readRecord(runsDir: string, name: string): RunRecord[] {
	try {
		const record: RunRecord = JSON.parse(readText(join(runsDir, name)));
		if (record.schemaVersion !== 1 || `${record.runId}.json` !== name || !record.tokens) throw new Error();
		// The folder may have been moved since.
		return [{ ...record, logPath: join(runsDir, `${record.runId}.jsonl`) }];
	} catch {
		console.error(`orn: ${join(runsDir, name)} is not a run record of this version, and is left out.`);
		return [];
	}
}

/** The records in a folder, oldest first. */
export function readRecords(runsDir: string): RunRecord[] {
	const names = existsSync(runsDir) ? readdirSync(runsDir).filter((name) => name.endsWith(".json")) : [];
	return names.flatMap((name) => readRecord(runsDir, name)).sort((a, b) => a.timestamp.localeCompare(b.timestamp));
}
