import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { CappedLog } from "../processes/capped-log.ts";
import { endTree, signalGroup, treeOf } from "../processes/process-tree.ts";
import { spawnOwned } from "../processes/processes.ts";

export interface Launch {
	/** The shell and its arguments, without the script. */
	shell: string[];
	script: string;
	cwd: string;
	env: NodeJS.ProcessEnv;
}

/**
 * Gives the command one real pipe for both streams: they stay in order, `/dev/stderr` can be opened (a socket cannot),
 * and `server &` keeps its output. The exit code comes on stderr. The script travels in a variable, so that a
 * `pkill -f` in it does not find this wrapper.
 */
const WRAPPER = `script=$LPI_SCRIPT; unset LPI_SCRIPT; { "$@" "$script" 2>&1; echo "code $?" >&2; } | cat`;
const WRAPPER_PROCESSES = 2;

const SETTLE_MS = 150;
const MOST_LOOKS = 10;
const RECENT = 4000;
/** A background job whose unread log is full may write one chunk in this time, so that it cannot keep lpi busy. */
const THROTTLE_MS = 5;

/** One command and all that it starts. */
export class Job {
	readonly command: string;
	readonly startedAt = Date.now();
	/** The shell's exit code. What it started with `&` may run on. */
	code?: number;
	/** The end of the output, read or not. */
	recent = "";
	lastOutputAt = Date.now();
	killed = false;
	inBackground = false;
	private unread = new CappedLog();
	private reported?: number;
	private closed = false;
	private readonly child: ChildProcess;
	private readonly listeners = new Set<() => void>();

	constructor(command: string, { shell, script, cwd, env }: Launch) {
		this.command = command;
		this.child = spawnOwned("/bin/sh", ["-c", WRAPPER, "lpi-job", ...shell], {
			cwd,
			env: { ...env, LPI_SCRIPT: script },
			stdio: ["ignore", "pipe", "pipe"],
		});
		const { stdout, stderr } = this.child;
		stdout?.setEncoding("utf8").on("data", (text: string) => {
			this.hear(text);
			if (!this.inBackground || this.unread.dropped === 0) return;
			stdout.pause();
			setTimeout(() => stdout.resume(), THROTTLE_MS).unref();
		});
		stderr?.setEncoding("utf8").on("data", (text: string) => {
			const code = /^code (\d+)$/m.exec(text)?.[1];
			if (!code) return;
			this.reported = Number(code);
			void this.settle(this.reported);
		});
		this.child.on("error", (error) => {
			this.hear(`${error.message}\n`);
			this.close(126);
		});
		// The wrapper reports no code when a signal ends the whole group.
		this.child.on("close", () => this.close(this.reported ?? 143));
	}

	private hear(text: string): void {
		this.unread.add(text);
		this.recent = (this.recent + text.slice(-RECENT)).slice(-RECENT);
		this.lastOutputAt = Date.now();
	}

	/** The pipe stays open for what the shell has left running, but also while a busy machine is slow to drain it. */
	private async settle(code: number): Promise<void> {
		for (let look = 0; look < MOST_LOOKS; look++) {
			await sleep(SETTLE_MS, undefined, { ref: false });
			if (this.closed || (await this.pids()).length > WRAPPER_PROCESSES) break;
		}
		this.end(code);
	}

	private end(code: number): void {
		this.code ??= code;
		for (const listener of this.listeners) listener();
	}

	private close(code: number): void {
		this.closed = true;
		this.end(code);
	}

	/** Calls `listener` when the shell has exited and when the pipe has closed. Returns the way to stop. */
	onEnd(listener: () => void): () => void {
		this.listeners.add(listener);
		return () => void this.listeners.delete(listener);
	}

	/** The output since the last call. */
	take(): string {
		const text = String(this.unread);
		this.unread = new CappedLog();
		return text;
	}

	/** From here on the job does not keep lpi from exiting. */
	moveToBackground(): void {
		this.inBackground = true;
		this.child.unref();
		for (const stream of [this.child.stdout, this.child.stderr]) (stream as Socket | null)?.unref?.();
	}

	pids(): Promise<number[]> {
		return treeOf(this.child);
	}

	/** `server > log &` has let go of the pipe, but is still in the group. */
	get mayRun(): boolean {
		return !this.killed && (!this.closed || (this.child.pid !== undefined && signalGroup(this.child.pid, 0)));
	}

	/** A group also answers while it holds only zombies. */
	async isRunning(): Promise<boolean> {
		return this.mayRun && (!this.closed || (await this.pids()).length > 0);
	}

	/** Waits for the shell, and ends all that is left. Gives no code when the time ran out or the signal came first. */
	async finish(seconds: number, signal: AbortSignal): Promise<number | undefined> {
		const ended = new AbortController();
		this.onEnd(() => ended.abort());
		if (this.code === undefined) {
			// A longer delay overflows the timer, which then fires at once.
			const delay = Math.min(seconds * 1000, 2 ** 31 - 1);
			await sleep(delay, undefined, { signal: AbortSignal.any([signal, ended.signal]) }).catch(() => {});
		}
		const { code } = this;
		if (this.mayRun) await this.kill();
		return code;
	}

	async kill(): Promise<void> {
		this.killed = true;
		await endTree(this.child);
	}
}
