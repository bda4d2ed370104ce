import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { secretIn } from "../shared/research/secrets.ts";

export const day = (time: number | Date): string => new Date(time).toISOString().slice(0, 10);

/** The first `most` items, as far as they fit an excerpt, and how many are left. */
export function listing<Item>(
	{ room }: Harness,
	ctx: ExtensionContext,
	items: Item[],
	show: (item: Item) => string,
	most = 10,
): string {
	let tokens = Math.min(room.sizes(ctx).excerpt, room.forResult(ctx)) - 20;
	const rows: string[] = [];
	for (const item of items.slice(0, most)) {
		const row = show(item);
		if (rows.length > 0 && room.count(row) > tokens) break;
		rows.push(room.clip(row, tokens));
		tokens -= room.count(row) + 1;
	}
	if (rows.length < items.length) rows.push(`(${items.length - rows.length} more; other words find others)`);
	return rows.join("\n");
}

/** The items that match, best first; all of them for an empty query. */
export async function search<Item>(query: string, items: Item[], textOf: (item: Item) => string): Promise<Item[]> {
	if (!query.trim()) return items;
	const { rank } = await import("../shared/research/rank.ts");
	return rank(query, items, textOf).map(({ item }) => item);
}

/** A person may have typed a secret into a note or an earlier session. */
export function shown(text: string): string {
	const secret = secretIn(text);
	return secret ? `[withheld: it holds ${secret}]` : text;
}
