import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { scratch } from "./scratch.ts";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const LPI = process.env.LPI_BIN ?? join(ROOT, "dist/lpi");
export const STOCK_PI = resolve(import.meta.dirname, "../node_modules/stock-pi/dist/bundle/cli.js");

export interface LaunchOptions {
	cwd?: string;
	home?: string;
	/** Added to an environment that holds only PATH, HOME and the temp and cache folders. */
	env?: NodeJS.ProcessEnv;
	stdin?: string;
	/** Default: the built lpi. */
	program?: string;
	/** The program is killed after this long, and `exitCode` is null. */
	limitMs?: number;
	/** Gets the running process, for tests that signal it. */
	onSpawn?: (child: ChildProcess) => void;
}

/** The environment of a user with this home folder and nothing set up. */
export const cleanEnv = (home: string): NodeJS.ProcessEnv => ({
	PATH: process.env.PATH,
	HOME: home,
	TMPDIR: tmpdir(),
	// One unpacked copy of the binary's files serves all tests.
	XDG_CACHE_HOME: join(ROOT, ".cache"),
});

/** Runs the built binary to its end. */
export async function launch(args: string[], options: LaunchOptions = {}) {
	const { cwd = scratch(), home = scratch(), env, stdin, program = LPI, limitMs = 100_000, onSpawn } = options;
	const child = spawn(program, args, {
		cwd,
		env: { ...cleanEnv(home), ...env },
		timeout: limitMs,
		killSignal: "SIGKILL",
	});
	const output = { stdout: "", stderr: "" };
	for (const name of ["stdout", "stderr"] as const) {
		child[name].setEncoding("utf8").on("data", (text: string) => {
			output[name] += text;
		});
	}
	child.stdin.on("error", () => {}).end(stdin);
	onSpawn?.(child);
	const [exitCode] = (await once(child, "close")) as [number | null];
	return { ...output, exitCode, cwd, home };
}
