import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { secretIn } from "../shared/research/secrets.ts";
import { type Note, readNotes, SCOPES } from "./notes.ts";

/** The newest notes of the user and of the project, taken in turn for as long as they fit. */
export function remembered({ cwd, room }: Harness, ctx: ExtensionContext): string {
	const scopes = SCOPES.map((scope) => readNotes(cwd, scope));
	const total = scopes.flat().length;
	const inTurn = Array.from({ length: 100 }, (_, age) => scopes.flatMap((notes) => notes.at(-1 - age) ?? [])).flat();
	let tokens = room.sizes(ctx).note - 15;
	const kept: Note[] = [];
	for (const note of inTurn) {
		const cost = room.count(note.text) + 2;
		if (cost > tokens || secretIn(note.text)) continue;
		tokens -= cost;
		kept.unshift(note);
	}
	const rest = kept.length < total ? [`${total - kept.length} more: memory_search`] : [];
	return [...kept.map(({ text }) => `- ${text}`), ...rest].join("\n");
}
