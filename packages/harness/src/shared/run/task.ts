import type { Harness } from "../harness.ts";
import { unixLines } from "../text.ts";
import { exitWith } from "./exit.ts";

const NO_TASK = 'There is no task. Give one: lpi -p "task", or lpi -p < task.md';

/** Gives a task from a file the same line ends as a typed one, and keeps a headless run with no task from being exit 0. */
export function takeTask({ pi, args, ownsProcess }: Harness): void {
	// Slash commands pass no `input` hook.
	let given = args.messages?.some((message) => message.trim()) ?? false;
	pi.on("input", ({ text, images }) => {
		given ||= text.trim() !== "";
		if (!given && !images?.length) return { action: "handled" };
		return text.includes("\r") ? { action: "transform", text: unixLines(text), images } : undefined;
	});
	pi.on("session_shutdown", (_event, { hasUI }) => {
		if (ownsProcess && !hasUI && !given) exitWith("usage", NO_TASK);
	});
}
