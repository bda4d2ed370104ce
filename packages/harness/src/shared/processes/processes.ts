import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { getShellConfig } from "@earendil-works/pi-coding-agent";
import { CappedLog } from "./capped-log.ts";
import { endTree, own, signalGroup } from "./process-tree.ts";

export interface ProcessOptions {
	cwd?: string;
	env?: NodeJS.ProcessEnv;
	/** Written to the program's standard input. */
	input?: string | Uint8Array;
	timeoutMs?: number;
	signal?: AbortSignal;
	/** The characters that are kept of each end of `stdout` and of `output`. Default: 4 million. */
	keep?: number;
	/** Of `stdout`. Default: UTF-8. */
	encoding?: BufferEncoding;
}

export interface ProcessResult {
	/** Null when the program was killed. */
	code: number | null;
	stdout: string;
	/** Standard output and standard error, in the order of arrival. */
	output: string;
	timedOut: boolean;
}

/** Keeps programs from waiting for a terminal, which no child of lpi has, and from holding their output back. */
export const UNATTENDED: NodeJS.ProcessEnv = {
	PAGER: "cat",
	GIT_PAGER: "cat",
	MANPAGER: "cat",
	EDITOR: "false",
	VISUAL: "false",
	// Accepts git's own message, so that `git rebase --continue` goes on.
	GIT_EDITOR: "true",
	GIT_SEQUENCE_EDITOR: "true",
	GIT_TERMINAL_PROMPT: "0",
	SSH_ASKPASS_REQUIRE: "never",
	DEBIAN_FRONTEND: "noninteractive",
	PYTHONUNBUFFERED: "1",
};

/** How long a pipe that a daemon has inherited may stay open after the program's end. */
const DRAIN_MS = 250;

/**
 * `spawn`, for a child that must not outlive lpi, however lpi ends. The child leads a process group of its own, without
 * a terminal. `endTree` ends it sooner.
 */
export const spawnOwned = (program: string, args: string[], options: SpawnOptions = {}): ChildProcess =>
	own((mark) =>
		spawn(program, args, { ...options, detached: true, env: { ...(options.env ?? process.env), ...mark } }),
	);

/**
 * Runs a program to its end, and then ends what it left in its process group. A timeout or an abort ends its whole
 * process tree. Rejects only when the program cannot be started.
 */
export async function runProgram(
	program: string,
	args: string[],
	{ cwd, env, input, timeoutMs, signal, keep, encoding = "utf8" }: ProcessOptions = {},
): Promise<ProcessResult> {
	if (signal?.aborted) return { code: null, stdout: "", output: "", timedOut: false };
	const child = spawnOwned(program, args, {
		cwd,
		env,
		stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
	});
	const [stdout, output] = [new CappedLog(keep), new CappedLog(keep)];
	child.stdout?.setEncoding(encoding).on("data", (text: string) => {
		stdout.add(text);
		output.add(text);
	});
	child.stderr?.setEncoding("utf8").on("data", (text: string) => output.add(text));
	child.stdin?.on("error", () => {}).end(input);

	let ending: Promise<void> | undefined;
	let timedOut = false;
	const end = () => {
		ending ??= endTree(child);
	};
	const expire = () => {
		timedOut = true;
		end();
	};
	// A longer delay overflows the timer, which then fires at once.
	let timer = timeoutMs ? setTimeout(expire, Math.min(timeoutMs, 2 ** 31 - 1)) : undefined;
	signal?.addEventListener("abort", end);
	try {
		const code = await new Promise<number | null>((resolve, reject) => {
			child.on("error", reject).on("close", resolve);
			child.on("exit", (exitCode) => {
				clearTimeout(timer);
				if (child.pid && !ending) signalGroup(child.pid, "SIGKILL");
				timer = setTimeout(() => setImmediate(resolve, exitCode), DRAIN_MS);
			});
		});
		await ending;
		return { code: ending ? null : code, stdout: String(stdout), output: String(output), timedOut };
	} finally {
		clearTimeout(timer);
		signal?.removeEventListener("abort", end);
		child.stdout?.destroy();
		child.stderr?.destroy();
	}
}

/** Runs a command line in bash, with nothing that would wait for a terminal. */
export function runCommand(command: string, options: ProcessOptions = {}): Promise<ProcessResult> {
	const { shell, args } = getShellConfig();
	return runProgram(shell, [...args, command], { ...options, env: { ...(options.env ?? process.env), ...UNATTENDED } });
}
