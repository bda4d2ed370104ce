import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { cleanEnv, type LaunchOptions, LPI } from "./launch.ts";
import { scratch } from "./scratch.ts";

const PATIENCE_MS = 60_000;

/** Opens the TUI in a tmux server of its own. Hold the result with `await using`. */
export async function openTui(args: string[], options: Pick<LaunchOptions, "cwd" | "home" | "env" | "program"> = {}) {
	const { cwd = scratch(), home = scratch(), env, program = LPI } = options;
	const socket = join(scratch(), "tmux");
	const tmux = async (...words: string[]) =>
		(await promisify(execFile)("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words])).stdout;
	const variables = Object.entries({ ...cleanEnv(home), TERM: "xterm-256color", ...env }).flatMap(([name, value]) =>
		value === undefined ? [] : `${name}=${value}`,
	);
	// The pane outlives the program, so that its last words can be read.
	const command = [
		"sh",
		"-c",
		'env -i "$@"; echo "exit code $?"; exec sleep 600',
		"sh",
		...variables,
		program,
		...args,
	];
	await tmux("new-session", "-d", "-x", "120", "-y", "50", "-c", cwd, ...command);

	const screen = () => tmux("capture-pane", "-p", "-J");
	return {
		screen,
		type: (text: string) => tmux("send-keys", "-l", "--", text),
		/** Keys by tmux's names, such as `Enter` or `C-d`. */
		press: (...keys: string[]) => tmux("send-keys", ...keys),
		/** Waits until the screen shows this, and returns the screen. */
		async shows(wanted: string | RegExp): Promise<string> {
			for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
				const text = await screen();
				if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return text;
				if (Date.now() > deadline) throw new Error(`The screen never showed ${wanted}:\n${text}`);
			}
		},
		[Symbol.asyncDispose]: async () => void (await tmux("kill-server")),
	};
}
