import { SessionManager } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import type { Harness } from "../shared/harness.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { day, listing, search, shown } from "./listing.ts";

const flat = (text: string) =>
	shown(
		text
			.replace(/<skill name=[\s\S]*?<\/skill>/g, "")
			.replace(/\s+/g, " ")
			.trim(),
	);

export function sessionSearchTool(lpi: Harness): void {
	addTool(lpi, {
		name: "session_search",
		index: "session_search",
		description: "Search what was said in this project's earlier sessions.",
		parameters: Type.Object({ query: Type.String({ description: "Keywords; empty for the latest sessions" }) }),
		annotations: { readOnlyHint: true },
		async execute(_id, { query }, signal, _onUpdate, ctx) {
			const current = ctx.sessionManager;
			const all = await SessionManager.list(lpi.cwd, current.getSessionDir() || undefined, undefined, signal);
			const sessions = all.filter(({ id, messageCount }) => id !== current.getSessionId() && messageCount > 0);
			if (sessions.length === 0) return textResult("This project has no earlier session.");
			if (!query.trim()) {
				const show = ({ modified, firstMessage, allMessagesText }: (typeof sessions)[number]) =>
					`- ${day(modified)}, began: ${flat(firstMessage).slice(0, 200)}\n  ended: …${flat(allMessagesText.slice(-2000)).slice(-400)}`;
				return textResult(listing(lpi, ctx, sessions, show, 3));
			}
			const { piecesOf } = await import("../shared/research/passages.ts");
			const pieces = sessions.flatMap((session) =>
				piecesOf(session.allMessagesText).map(({ text }, at, all) => ({
					session,
					text,
					next: all[at + 1]?.text ?? "",
				})),
			);
			const found = await search(query, pieces, ({ text }) => text);
			// A question is often the match, and its answer what follows.
			const rows = listing(
				lpi,
				ctx,
				found,
				({ session, text, next }) => `- ${day(session.modified)}: ${flat(text + next)}`,
				5,
			);
			return textResult(rows || "No earlier session has these words.");
		},
	});
}
