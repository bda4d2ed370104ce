import { structuredPatch } from "diff";
import { textOf } from "../shared/messages.ts";
import type { Shown } from "../shared/window/reads.ts";
import type { FileCall } from "./call.ts";
import { digestOf } from "./disk.ts";
import { detailsOf } from "./seen.ts";

/** Past this many changed lines the search for a diff costs more than it could save. */
const MAX_CHANGED_LINES = 400;

export const shownAs = (result: string, from: number, changes?: Shown["changes"]): Shown => ({
	from,
	length: result.length,
	digest: digestOf(result),
	changes,
});

/** The latest read of this part of the file that the model can still put together from its context. */
function stillInContext({ ctx, room, target }: FileCall, from: number): Shown["changes"] {
	const intact = new Set<string>();
	let latest: Shown["changes"];
	for (const message of room.read(ctx).messages) {
		const { seen, shown } = detailsOf(message) ?? {};
		if (message.role !== "toolResult" || seen?.target !== target || shown?.from !== from) continue;
		const result = textOf(message.content).slice(0, shown.length);
		const { needs, text } = shown.changes ?? { needs: [], text: result };
		if (digestOf(result) !== shown.digest || !needs.every((id) => intact.has(id))) continue;
		intact.add(message.toolCallId);
		latest = { needs: [...needs, message.toolCallId], text };
	}
	return latest;
}

function describeChanges(before: string, now: string): string | undefined {
	const patch = structuredPatch("", "", before, now, "", "", { context: 2, maxEditLength: MAX_CHANGED_LINES });
	const hunks = patch?.hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]);
	return hunks && ["As in your last read above, but for:", ...hunks].join("\n");
}

/** What to send for `text` when an earlier read makes that much shorter. `from` is 0 for a whole file. */
export function reread(call: FileCall, text: string, from: number): { result: string; shown: Shown } | undefined {
	const earlier = call.seen.get(call.target) && stillInContext(call, from);
	if (!earlier) return;
	// Two pages may end at different lines, which a diff would show as a change.
	const result =
		earlier.text === text ? "Unchanged since your last read above." : from === 0 && describeChanges(earlier.text, text);
	if (!result || result.length * 3 > text.length) return;
	return { result, shown: shownAs(result, from, { needs: earlier.needs, text }) };
}
