import { isRecord } from "../shared/messages.ts";
import { type ProcessOptions, type ProcessResult, runProgram } from "../shared/processes/processes.ts";

/** 0.1 runs a Python program from standard input; 0.2 replaced that with one command a step. */
export interface Runtime {
	takes: "code" | "commands";
	argv: string[];
}

const PROGRAM = "macos-harness";
const OLD = ["--python", "3.15", "--from", "macos-harness==0.1.2", PROGRAM];
export const INSTALL = "uv tool install --python 3.15 macos-harness";

/** Telemetry is on unless one of these says otherwise. */
export const NO_TELEMETRY = { MACOS_HARNESS_TELEMETRY: "0", ANONYMIZED_TELEMETRY: "false" };

export function call(
	{ argv: [program, ...first] }: Pick<Runtime, "argv">,
	args: string[],
	options: ProcessOptions = {},
): Promise<ProcessResult> {
	const env = { ...process.env, ...NO_TELEMETRY, PYTHONUNBUFFERED: "1" };
	return runProgram(program, [...first, ...args], { timeoutMs: 30_000, keep: 200_000, ...options, env });
}

/** The runtime on PATH. Only 0.2 and later know `--version`. */
export async function installedRuntime(): Promise<Runtime | undefined> {
	const version = await call({ argv: [PROGRAM] }, ["--version"]).catch(() => undefined);
	return version && { takes: version.code === 0 ? "commands" : "code", argv: [PROGRAM] };
}

/** The runtime for this kind of call. Beside 0.2, Python programs run on a 0.1 in uv's cache; nothing is downloaded. */
export async function findRuntime(takes: Runtime["takes"]): Promise<Runtime> {
	const installed = await installedRuntime();
	if (installed?.takes === takes) return installed;
	if (!installed) throw new Error(`macos-harness is not installed. Tell the user to run: ${INSTALL}`);
	if (takes === "commands")
		throw new Error("macos-harness 0.1 is installed, which takes no `command`. Give a Python program as `code`.");
	const old: Runtime = { takes, argv: ["uvx", "--offline", ...OLD] };
	if ((await call(old, ["--help"]).catch(() => undefined))?.code === 0) return old;
	throw new Error(
		`The installed macos-harness takes no Python. Use \`command\`, or tell the user to run once: uvx ${OLD.join(" ")} --help`,
	);
}

/** The grants that macOS has not given yet. `doctor` shows no prompt, and exits with 0 either way. */
export async function missingGrants(runtime: Runtime): Promise<string[]> {
	const { code, stdout, output } = await call(runtime, ["doctor"]);
	if (code !== 0) throw new Error(`macos-harness doctor failed: ${output.trim().slice(-400)}`);
	const { granted, permissions = granted } = JSON.parse(stdout);
	const required = ["accessibility", "screen_recording", ...(runtime.takes === "code" ? ["post_events"] : [])];
	return required.filter((grant) => !isRecord(permissions) || permissions[grant] === false);
}
