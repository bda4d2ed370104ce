interface Command {
	name: string;
	help: string;
	/** The module's `run` takes the arguments after the name and returns the exit code. */
	load(): Promise<{ run(argv: string[]): Promise<number> }>;
}

export const COMMANDS: Command[] = [
	{
		name: "doctor",
		help: "Show the servers, models and tools that lpi finds, with a fix for each problem",
		load: () => import("./commands/doctor.ts"),
	},
	{
		name: "undo",
		help: "Put the project's files back as they were before the last prompt",
		load: () => import("@lpi/harness/undo/command"),
	},
	{
		name: "site",
		help: "Start a website from a starter, or check one",
		load: () => import("@lpi/harness/sites/command"),
	},
	{ name: "orn", help: "Record, verify and benchmark runs", load: () => import("@lpi/loop/command") },
	{
		name: "box",
		help: "Run lpi in a container that sees only the project",
		load: () => import("./commands/box/index.ts"),
	},
];
