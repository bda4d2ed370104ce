import { parseArgs } from "node:util";
import { Stop } from "./run.ts";

const HELP = `Usage:
  pnpm fork status               Show the pinned release, the patches and any unexported work
  pnpm fork prepare [--save]     Make .core from the release and patches/; --save sets unexported work aside
  pnpm fork export               Write the commits in .core to patches/
  pnpm fork check                Check that patches/ survives the round trip through .core
  pnpm fork rebase <version>     Move the pin and the patches to another release of pi
  pnpm fork rebase --continue    Go on after a conflict or a failed test
  pnpm fork rebase --abort       Go back to the release before the rebase
  pnpm package [platform...]     Write binaries, npm tarballs and checksums to dist/release/
  pnpm release <patch|minor|x.y.z> [--dry-run]`;

const flag = { type: "boolean" } as const;

interface Command {
	flags?: string[];
	/** How many words and flags it takes in all, at least and at most. */
	takes: [number, number];
	run(words: string[], flags: Record<string, unknown>): Promise<void>;
}

// Every build starts with `prepare`, so each command loads only its own modules.
const COMMANDS: Record<string, Command> = {
	status: { takes: [0, 0], run: async () => (await import("./series/status.ts")).status() },
	check: { takes: [0, 0], run: async () => (await import("./series/status.ts")).check() },
	export: { takes: [0, 0], run: async () => (await import("./series/sync.ts")).exportPatches() },
	prepare: {
		flags: ["save"],
		takes: [0, 1],
		run: async (_, { save }) => (await import("./series/sync.ts")).prepare(Boolean(save)),
	},
	rebase: {
		flags: ["continue", "abort"],
		takes: [1, 1],
		async run([version], { abort }) {
			const { abortRebase, continueRebase, startRebase } = await import("./series/rebase.ts");
			return version ? startRebase(version) : abort ? abortRebase() : continueRebase();
		},
	},
	package: { takes: [0, 4], run: async (platforms) => (await import("./release/package.ts")).packageAll(platforms) },
	release: {
		flags: ["dry-run"],
		takes: [1, 2],
		run: async ([step], flags) => (await import("./release/release.ts")).release(step, Boolean(flags["dry-run"])),
	},
};

async function main([name, ...args]: string[]): Promise<number> {
	if ([name, ...args].some((arg) => arg === "--help" || arg === "-h")) {
		console.log(HELP);
		return 0;
	}
	const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
	const { flags = [], takes = [0, 0] } = command ?? {};
	const options = Object.fromEntries(flags.map((known) => [known, flag]));
	const { values, positionals } = parseArgs({ args, options, strict: false });
	const unknown = Object.keys(values).some((given) => !flags.includes(given));
	if (!command || unknown || args.length < takes[0] || args.length > takes[1]) {
		console.error(HELP);
		return 2;
	}
	try {
		await command.run(positionals, values);
		return 0;
	} catch (error) {
		if (!(error instanceof Stop)) throw error;
		console.error(error.message);
		return 1;
	}
}

process.exitCode = await main(process.argv.slice(2));
