import "../../../.core/packages/coding-agent/src/bun/runtime-setup.ts";
import { main, parseArgs } from "@earendil-works/pi-coding-agent";
import { harness } from "@lpi/harness";
import { splitFlags } from "@lpi/harness/shared/flags";
import { EXIT_CODES, Failure } from "@lpi/harness/shared/run/endings";
import { exitDecided } from "@lpi/harness/shared/run/exit";
import { setupCli } from "../../../.core/packages/coding-agent/src/cli/setup.ts";
import { HELP } from "./help.ts";

const PI_COMMANDS = new Set(["install", "remove", "uninstall", "update", "list", "config", "auth", "mcp"]);

/** pi exits with 1 on an unknown flag, model, file or session, all before a session starts. lpi's code for those is 2. */
function blameUsageForEarlyExits(): void {
	let crashed = false;
	process.once("uncaughtExceptionMonitor", () => {
		crashed = true;
	});
	process.once("exit", (code) => {
		if (code === 1 && !crashed && !exitDecided()) process.exitCode = EXIT_CODES.usage;
	});
}

/** Runs pi with the harness. */
export async function runAgent(argv: string[]): Promise<void> {
	setupCli();
	if (PI_COMMANDS.has(argv[0])) return main(argv);
	const { flags, rest } = splitFlags(argv);
	const args = parseArgs(rest);
	// pi only warns of a misspelt thinking level, and would then run at another.
	if (args.diagnostics.length > 0) throw new Failure("usage", `${args.diagnostics[0].message}\nSee: lpi --help`);
	if (args.help) console.log(HELP);
	blameUsageForEarlyExits();
	// `LPI_BARE=1` is the patched pi alone, which `orn run --bare` compares with.
	const bare = args.help || process.env.LPI_BARE === "1";
	// pi refuses a key without a model. lpi gives it to the server that the user named.
	if (args.apiKey && !args.model && !args.models && !bare) rest.splice(rest.indexOf("--api-key"), 2);
	await main(rest, { extensionFactories: bare ? [] : [harness({ flags, args, ownsProcess: true })] });
}
