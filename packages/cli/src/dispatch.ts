import { basename } from "node:path";
import { Failure } from "@lpi/harness/shared/run/endings";
import { exitWith } from "@lpi/harness/shared/run/exit";
import { applyAgentDirArg } from "../../../.core/packages/coding-agent/src/cli/agent-dir-arg.ts";
import { runAgent } from "./agent.ts";
import { COMMANDS } from "./commands.ts";

const isParseArgsError = (error: unknown): error is Error =>
	error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");

/** Runs the subcommand that the command line names, or else the agent. */
export async function dispatch(argv: string[]): Promise<void> {
	const agentDir = applyAgentDirArg(basename(process.argv0) === "orn" ? ["orn", ...argv] : argv);
	if (agentDir.kind === "error") exitWith("usage", agentDir.message);
	const [name, ...rest] = agentDir.args;
	const command = COMMANDS.find((known) => known.name === name);
	try {
		if (command) process.exitCode = await (await command.load()).run(rest);
		else await runAgent(agentDir.args);
	} catch (error) {
		if (error instanceof Failure) exitWith(error.ending, error.message);
		if (isParseArgsError(error)) exitWith("usage", `${error.message}\nSee: lpi ${name} --help`);
		// The system has refused a file, and the stack would say nothing more.
		if (error instanceof Error && "syscall" in error)
			exitWith(
				"error",
				`${error.message}\nCheck that lpi may write there, or give it another folder with --agent-dir.`,
			);
		throw error;
	}
}
