import type { AgentToolResult, EditToolDetails, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Shown } from "../shared/window/reads.ts";
import type { Room } from "../shared/window/room.ts";
import type { Seen, Sighting } from "./seen.ts";

/** One call of a file tool. */
export interface FileCall {
	/** The path as the model wrote it. */
	name: string;
	/** The file that it leads to. */
	target: string;
	ctx: ExtensionContext;
	room: Room;
	seen: Seen;
	/** The text that the model was asked to rewrite outside its conversation. */
	rewritten?: string;
}

/** What the session stores beside a result. The model never sees it. */
export interface FileDetails extends Partial<EditToolDetails> {
	seen?: Sighting;
	shown?: Shown;
}

export type FileResult = AgentToolResult<FileDetails>;

export const resultOf = (text: string, details: FileDetails = {}): FileResult => ({
	content: [{ type: "text", text }],
	details,
});
