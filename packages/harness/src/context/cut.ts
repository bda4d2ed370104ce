import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Room } from "../shared/window/room.ts";
import { DROPPED_IMAGE, nextOffset } from "./texts.ts";

interface Result {
	tool: string;
	input: Record<string, unknown>;
	text: string;
	/** A file that holds the whole text already. */
	file?: string;
}

/** A result's text within `tokens`: the first lines of a file, the folded log of a command, both ends of all else. */
export function cutResult(
	room: Room,
	ctx: ExtensionContext,
	{ tool, input, text, file }: Result,
	tokens: number,
): string {
	if (!text) return DROPPED_IMAGE;
	if (tool === "read" && room.count(text) > tokens) {
		const lines = room
			.clip(text, tokens - 20)
			.split("\n")
			.slice(0, -1);
		if (lines.length > 0) return lines.join("\n") + nextOffset((Number(input.offset) || 1) + lines.length);
	}
	const source = tool === "bash" ? { command: `${input.command}` } : { isData: true };
	return room.presentLog(ctx, text, { ...source, tokens, file });
}
