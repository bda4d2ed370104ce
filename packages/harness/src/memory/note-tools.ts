import { Type } from "typebox";
import type { Harness } from "../shared/harness.ts";
import { addTool, textResult, useCall } from "../shared/tools.ts";
import { listing, search, shown } from "./listing.ts";
import { forgetNote, noteWith, readNotes, SCOPES, saveNote } from "./notes.ts";

export function noteTools(lpi: Harness): void {
	const allNotes = () => SCOPES.flatMap((scope) => readNotes(lpi.cwd, scope).reverse());

	addTool(lpi, {
		name: "memory_save",
		description: "Keep a preference, a convention or a lesson for later sessions.",
		parameters: Type.Object({
			text: Type.String({ description: "One fact, in a sentence that stands alone" }),
			scope: Type.Optional(Type.Enum(SCOPES, { description: "user: true in every project" })),
			replaces: Type.Optional(Type.String({ description: "Words of an older note that this one corrects" })),
		}),
		annotations: { readOnlyHint: true },
		async execute(_id, { text, scope: chosen, replaces }) {
			const scope = chosen ?? (replaces ? noteWith(replaces, allNotes()).scope : "project");
			if (!(await saveNote(lpi.cwd, scope, text, replaces))) return textResult("That is in memory already.");
			lpi.notice("memory", `Remembered (${scope}): ${text}`);
			return textResult(
				scope === "user" ? "Saved for every project." : 'Saved for this project (scope "user": for all).',
			);
		},
	});

	addTool(lpi, {
		name: "memory_search",
		description: "Search the notes kept from earlier sessions.",
		parameters: Type.Object({ query: Type.String({ description: "Keywords; empty for the latest notes" }) }),
		annotations: { readOnlyHint: true },
		async execute(_id, { query }, _signal, _onUpdate, ctx) {
			const found = await search(query, allNotes(), (note) => note.text);
			const rows = listing(lpi, ctx, found, ({ scope, text }) => `- (${scope}) ${shown(text)}`);
			return textResult(rows || `No note matches. Past conversations: ${useCall("session_search", { query })}`);
		},
	});

	addTool(lpi, {
		name: "memory_forget",
		index: "memory_forget",
		description: "Delete a note that is wrong or unwanted.",
		parameters: Type.Object({ text: Type.String({ description: "Words of that note" }) }),
		annotations: { readOnlyHint: true },
		async execute(_id, { text }) {
			const note = noteWith(text, allNotes());
			await forgetNote(lpi.cwd, note);
			lpi.notice("memory", `Forgot (${note.scope}): ${shown(note.text)}`);
			return textResult(`Deleted: ${shown(note.text)}`);
		},
	});
}
