import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant } from "../shared/messages.ts";
import { failed } from "../shared/window/weights.ts";
import { outOfTime, outOfTurns, ROOM_LOW, timeLow, turnsLow } from "./texts.ts";

/** The share of a budget past which the model is warned. */
const LOW = 0.8;
/** How long a stopped run may take to wind down before the process ends anyway. */
const GRACE_MS = 3000;
/** A longer delay would overflow the timer and fire at once. */
const LONGEST_MS = 2 ** 31 - 1;

export interface Budget {
	/** True when no further request will be made. */
	isSpent(): boolean;
}

/** `--max-turns` and `--timeout`, and the notes that warn the model. They cover a headless command, or else one prompt. */
export function budgets(lpi: Harness): Budget {
	const { pi, room, run } = lpi;
	const { maxTurns = Number.POSITIVE_INFINITY, timeout } = lpi.flags;
	const { print, mode } = lpi.args;
	const isCommand = lpi.ownsProcess && mode !== "rpc" && (print || mode === "json" || !process.stdin.isTTY);
	let turns = 0;
	let startedAt = 0;
	let running: ExtensionContext | undefined;
	/** Why no further request may be made. */
	let spent: string | undefined;
	let timer: NodeJS.Timeout | undefined;
	let lastCall: string | undefined;
	const warned = new Set<string>();

	function expire(): void {
		spent = outOfTime(timeout ?? 0);
		if (running) run.stop(running, "out-of-budget", spent);
		if (!isCommand || (turns > 0 && !running)) return;
		// Before the run there is nothing to abort, and a tool or a hook may be deaf to it.
		timer = setTimeout(lpi.refuse, running ? GRACE_MS : 0, "out-of-budget", spent).unref();
	}

	function startClock(): void {
		clearTimeout(timer);
		if (timeout)
			timer = setTimeout(expire, Math.min(startedAt + timeout * 1000 - performance.now(), LONGEST_MS)).unref();
	}

	/** True the first time that `low` holds, and again only after it has stopped holding. */
	function once(kind: string, low: boolean): boolean {
		const first = low && !warned.has(kind);
		if (low) warned.add(kind);
		else warned.delete(kind);
		return first;
	}

	if (isCommand) startClock();
	pi.on("session_shutdown", () => clearTimeout(timer));
	pi.on("before_agent_start", (_event, ctx) => {
		running = ctx;
		if (isCommand) return;
		[turns, startedAt, spent] = [0, performance.now(), undefined];
		startClock();
	});
	pi.on("agent_settled", () => {
		running = undefined;
	});
	pi.on("turn_start", (_event, ctx) => {
		if (turns >= maxTurns) spent ??= outOfTurns(turns);
		if (spent) run.stop(ctx, "out-of-budget", spent);
	});
	pi.on("message_end", ({ message }, ctx) => {
		if (isAssistant(message) && !failed(message)) {
			turns++;
			lastCall = callsOf(message).at(-1)?.id;
		}
		if (message.role !== "toolResult" || message.toolCallId !== lastCall) return;
		const left = maxTurns - turns;
		const seconds = (performance.now() - startedAt) / 1000;
		const filled = (room.read(ctx).used + room.weigh([message])) / room.limit(ctx);
		const notes = [
			(once("turns", left <= Math.min(3, maxTurns / 2)) || left === 1) && left > 0 && turnsLow(left),
			timeout && once("time", seconds > timeout * LOW) && timeLow(Math.max(1, Math.round(timeout - seconds))),
			once("room", filled > LOW && filled <= 1) && ROOM_LOW,
		].filter(Boolean);
		// The note rides on the result: a message in the user's role makes some templates drop the thinking before it.
		const text = notes.join("\n");
		return text ? { message: { ...message, content: [...message.content, { type: "text", text }] } } : undefined;
	});

	return { isSpent: () => turns >= maxTurns || run.stopped };
}
