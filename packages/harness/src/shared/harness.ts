import type { Args, ExtensionAPI, ExtensionContext, InlineExtension } from "@earendil-works/pi-coding-agent";
import type { Flags } from "./flags.ts";
import type { Local } from "./local.ts";
import type { FailedEnding } from "./run/endings.ts";
import type { Run } from "./run/run.ts";
import type { Settings } from "./settings/schema.ts";
import type { Room } from "./window/room.ts";

export interface HarnessOptions {
	/** The project folder. Default: the process's working directory. */
	cwd?: string;
	/** lpi's own command-line flags. */
	flags?: Partial<Flags>;
	/** pi's command-line arguments, parsed. */
	args?: Partial<Args>;
	/** True when lpi is the program, and so may set the exit code and write to stdout and stderr. */
	ownsProcess?: boolean;
	/** Called whenever a prompt's run has ended. */
	onEnd?: Run["onEnd"];
	/** The harness of the session that started this one as a subagent. */
	parent?: Harness;
}

/** How the gates stand. */
export interface Checks {
	passed: boolean;
	/** The folded output of the one that failed. */
	output: string;
	/** The result in words for the model. */
	advice: string;
}

/** What the features of one session share. All session state hangs off this, never off a module. */
export interface Harness {
	pi: ExtensionAPI;
	cwd: string;
	flags: Flags;
	args: Partial<Args>;
	ownsProcess: boolean;
	parent?: Harness;
	/** Read it when needed: it is loaded again at `session_start`, once pi has settled the project's trust. */
	readonly settings: Settings;
	/** Whether the project's own `.pi` files count. Settled at `session_start`, like `settings`. */
	readonly trusted: boolean;
	run: Run;
	room: Room;
	local: Local;
	/** Commands that must pass before a run may end. */
	gates: Set<string>;
	/** Runs the gates in mid-run. Undefined when there are none. */
	checkGates(ctx: ExtensionContext): Promise<Checks | undefined>;
	/** Whether the permissions let the model see this file with no question to the user. */
	mayRead(target: string): Promise<boolean>;
	/** Text that must outlive a compaction, by heading. */
	carried: Map<string, () => string | undefined>;
	/** The line of each tool in the gateway's index, by tool name. */
	indexed: Map<string, string>;
	/** Tells the user, not the model: one quiet line in the TUI, one event in JSON mode, a line on stderr under `-p`. */
	notice(kind: string, text: string): void;
	/** Gives up before any work: prints the sentence and exits with the ending's code, or throws in an SDK session. */
	refuse(ending: FailedEnding, sentence: string): never;
	/** The harness for a subagent's session. */
	spawn(options: HarnessOptions): InlineExtension;
}

export type Feature = (lpi: Harness) => void | Promise<void>;
