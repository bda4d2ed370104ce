import { plural } from "../shared/text.ts";

// To the model.

export const DROPPED_READ = "[Dropped to save room. Read it again if needed.]";
export const droppedOutput = (path: string | undefined): string =>
	path ? `[Dropped to save room: ${path}]` : "[Dropped to save room.]";
export const DROPPED_IMAGE = "[An image was left out: there is no room for it.]";
export const nextOffset = (line: number): string => `\n[Cut to fit. Next: offset=${line}]`;

export const ROOM_LOW =
	"[Room is low: old output will soon be dropped. Go on, and state any finding that you still need before your next call.]";
export const turnsLow = (left: number): string =>
	left === 1
		? "[This is your last turn. Call no tool: answer now, and say what is not done.]"
		: `[${left} turns are left. Finish the most important part, then answer.]`;
export const timeLow = (seconds: number): string =>
	`[About ${plural(seconds, "second")} left. Finish the most important part, then answer.]`;

export const askForNotes = (words: number, focus?: string): string =>
	[
		`The conversation so far is about to be replaced by your notes on it. Write them now, in at most ${words} words, and call no tool.`,
		"Say what is done, what you found out (exact names, paths, values and errors), what was tried and failed, and the next step.",
		"Keep what still matters from earlier notes. Leave out the user's requests: they are kept for you.",
		focus && `Above all: ${focus}`,
	]
		.filter(Boolean)
		.join(" ");

export const HEADINGS = {
	requests: "The user's requests, word for word, oldest first",
	skills: "Skills to follow",
	files: "Files that you changed",
	notes: "Your notes",
	commands: "Commands that the user just ran",
};
export const CARRY_ON = "Carry on with the last request from where you stopped.";
export const notRepeated = (path: string | undefined): string =>
	`[Requests marked … are cut.${path ? ` All of them stand whole in ${path}` : ""}]`;
export const moreFiles = (count: number, path: string | undefined): string =>
	`[${count} more${path ? `, in ${path}` : ""}]`;
export const lastCalls = (calls: string[]): string => ["Your last calls:", ...calls].join("\n");

// To the user.

const tokens = (count: number) => plural(Math.round(count), "token");
const GO_ON = "Go on with --continue, or allow more.";
const LARGER = "or use a larger window (--context, where the server can resize)";

export const tooLong = (needs: number, window: number): string =>
	`This prompt needs about ${tokens(needs)}, and the model's window holds ${tokens(window)}. Save the long part to a file and name that file, so that the model can read it in parts, ${LARGER}.`;
export const noRoom = (window: number): string =>
	`The request and the last step do not fit the model's window of ${tokens(window)}, even with all else dropped. Shorten the request, ${LARGER}.`;
export const compactionOff = (window: number): string =>
	`The conversation has outgrown the model's window of ${tokens(window)}, and compaction is switched off. Run /compact, ${LARGER}.`;
export const madeRoom = (how: string, before: number, after: number): string =>
	`${how}: ${before.toLocaleString("en")} to ${tokens(after)}.`;
export const cacheMiss = (missed: number, seconds: number): string =>
	`Cache miss: the server computed ${tokens(missed)} again (${seconds.toFixed(1)} s). It may have restarted, or served another conversation.`;
export const outOfTurns = (turns: number): string =>
	`Stopped after ${plural(turns, "turn")} (--max-turns) with the work unfinished. ${GO_ON}`;
export const outOfTime = (seconds: number): string =>
	`Stopped after ${plural(seconds, "second")} (--timeout) with the work unfinished. ${GO_ON}`;
