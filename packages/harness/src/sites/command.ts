import { Failure } from "../shared/run/endings.ts";
import { help } from "./usage.ts";

const ACTIONS: Record<string, () => Promise<{ run(argv: string[]): Promise<number> }>> = {
	new: () => import("./start/command.ts"),
	check: () => import("./check/command.ts"),
	"setup-scrub": () => import("./video/scrub.ts"),
	"enhance-video": () => import("./video/enhance.ts"),
};

export async function run(argv: string[]): Promise<number> {
	const [action = "", ...rest] = argv;
	if (argv.includes("--help") || argv.includes("-h")) {
		console.log(help());
		return 0;
	}
	if (!Object.hasOwn(ACTIONS, action)) throw new Failure("usage", help());
	try {
		return await (await ACTIONS[action]()).run(rest);
	} catch (error) {
		// A folder that cannot be read or written is the user's to fix, and the system's message names it.
		if (error instanceof Error && "syscall" in error)
			throw new Failure("error", `lpi site ${action}: ${error.message}`);
		throw error;
	}
}
