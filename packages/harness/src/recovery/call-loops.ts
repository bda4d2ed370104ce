import { createHash } from "node:crypto";
import type { ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, textOf } from "../shared/messages.ts";
import { oneLine } from "../shared/one-line.ts";
import { NUDGE } from "../shared/run/run.ts";
import type { Rescue } from "./tiny/index.ts";
import { describeCall } from "./trace.ts";

const MAX_CYCLE = 6;
/** Rounds between the warning and the end. */
const GRACE = 2;
/** A turn that sleeps is waiting for something, and gets this many times the rounds. */
const PATIENCE = 5;
const WAIT_MS = 1000;
const TASK_CHARS = 400;
const LOG_FILE = /Full output: \S+/g;
const TIMING = /\b\d{1,6}(?:\.\d+ ?m?s|ms)\b|duration_ms:? [\d.]+|Start at +[\d:]+/g;

/** A test runner's summary, which holds no exit code behind `| tail`. */
const TEST_RUN =
	/\b\d+ (?:passed|passing|failed|failing)\b|\b(?:pass|fail) \d+$|^Ran \d+ tests? in |^(?:ok {2}|FAIL)\t/m;

interface Turn {
	/** Of its calls and their results. */
	digest: string;
	waits: boolean;
}

/** What differs between two runs of one command without being news: the file that holds its log, the timing of a failure or a test run. */
function newsOf({ content, isError }: ToolResultMessage): string {
	const text = content.map((part) => (part.type === "text" ? part.text : part.data)).join("\n");
	const news = text.replace(LOG_FILE, "");
	return (isError && /fail|error/i.test(news)) || TEST_RUN.test(news) ? news.replace(TIMING, "") : news;
}

function turnOf(calls: ToolCall[], results: ToolResultMessage[]): Turn {
	const made = JSON.stringify(calls.map(({ name, arguments: args }) => [name, Object.entries(args).sort()]));
	return {
		digest: createHash("sha1")
			.update(made)
			.update(JSON.stringify(results.map(newsOf)))
			.digest("base64"),
		waits: /sleep|wait|_output/.test(made) && results.some(({ durationMs = 0 }) => durationMs >= WAIT_MS),
	};
}

/** The cycle of turns that the history ends in most often, and how many whole rounds it has made. */
function cycleOf(turns: Turn[]): { length: number; rounds: number } {
	const cycles = Array.from({ length: MAX_CYCLE }, (_, index) => {
		const length = index + 1;
		const start = turns.findLastIndex(({ digest }, at) => digest !== turns[at - length]?.digest) + 1 - length;
		return { length, rounds: Math.floor((turns.length - start) / length) };
	});
	return cycles.reduce((best, cycle) => (cycle.rounds > best.rounds ? cycle : best));
}

/** Tells the model when its calls go round with the same results, and ends the run when it carries on. */
export function callLoops(lpi: Harness, rescue: Rescue): void {
	let turns: Turn[] = [];
	let calls: ToolCall[] = [];
	let results: ToolResultMessage[] = [];
	let warned = false;
	let request = "";

	lpi.pi.on("message_end", async ({ message }, ctx) => {
		if (message.role === "user") [turns, request] = [[], textOf(message.content)];
		if (isAssistant(message)) [calls, results] = [callsOf(message), []];
		if (message.role !== "toolResult" || results.push(message) < calls.length) return;

		turns.push(turnOf(calls, results));
		const { length, rounds } = cycleOf(turns);
		const { repeats, retries } = lpi.settings.recovery;
		const waiting = turns.slice(-length).some(({ waits }) => waits);
		const repeated = length === 1 && rounds > 1 && !waiting;
		if (await rescue(ctx, { call: calls[0], result: results[0], repeated, request })) {
			turns = [];
			return;
		}
		const allowed = repeats * (waiting ? PATIENCE : 1);
		warned &&= rounds >= allowed;
		if (rounds < allowed || (warned && rounds < allowed + GRACE)) return;

		const what = length === 1 ? describeCall(calls[0]) : `the same ${length} steps`;
		const noticed = `repeated ${what} ${rounds} times with the same result`;
		if (warned || !lpi.run.spend({ kind: "recovery.loop", limit: Math.max(1, retries * 2) })) {
			return lpi.run.stop(ctx, "stuck", `The model is stuck: it ${noticed}. Give it a hint, or a smaller task.`);
		}
		warned = true;
		lpi.notice("recovery.loop", `The model ${noticed}. Told it to change course.`);
		// A small model reads past a note in the result, and by now has lost sight of the task.
		const next = (await lpi.checkGates(ctx))?.advice ?? "If it is done, say so. If not, make a different call.";
		if (ctx.signal?.aborted) return;
		const content = `You have ${noticed}. The task is: ${oneLine(request, TASK_CHARS)}\n${next}`;
		lpi.pi.sendMessage({ customType: NUDGE, content, display: false }, { deliverAs: "steer" });
	});
}
