import { Failure } from "@lpi/harness/shared/run/endings";
import { bench } from "./bench/command.ts";
import { config } from "./config.ts";
import { journal } from "./journal/command.ts";
import { runOnce } from "./run/command.ts";
import { installSkill, skillVersion } from "./skill.ts";
import type { Subcommand } from "./subcommand.ts";
import { verify } from "./verify/command.ts";

const SUBCOMMANDS: Subcommand[] = [runOnce, verify, journal, bench, config, installSkill, skillVersion];

const HELP = `orn - record, verify and benchmark the runs of a local model (also: lpi orn)

${SUBCOMMANDS.map(({ help }) => help).join("\n\n")}`;

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

export async function run([name, ...argv]: string[]): Promise<number> {
	if (name === undefined) throw new Failure("usage", HELP);
	const subcommand = SUBCOMMANDS.find((known) => known.name === name);
	const options = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
	if (isHelp(name) || name === "help" || options.some(isHelp)) {
		console.log(subcommand?.help ?? HELP);
		return 0;
	}
	if (subcommand) return subcommand.run(argv);
	const names = SUBCOMMANDS.map((known) => known.name).join(", ");
	throw new Failure("usage", `orn has no command "${name}". It has: ${names}.`);
}
