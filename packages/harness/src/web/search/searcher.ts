import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../../shared/harness.ts";
import { messageOf } from "../../shared/run/endings.ts";
import { plural } from "../../shared/text.ts";
import { readKeys } from "../keys.ts";
import type { Ledger } from "../ledger.ts";
import { attempt } from "../net/deadline.ts";
import { askService } from "../net/service.ts";
import { type Chosen, chooseEngines } from "./choose.ts";
import { Blocked, type Hit } from "./engine.ts";
import { outgoingQueries } from "./queries.ts";
import { hitRow, mergeHits } from "./results.ts";

const MOST_HITS = 10;

interface Found {
	hits: Hit[];
	/** What the model should know about this query's results. */
	remark?: string;
}

/** Searches for one session, and holds the model to the ledger. */
export function createSearcher(lpi: Harness, ledger: Ledger) {
	async function ask(
		{ engine, key, base }: Chosen,
		query: string,
		days?: number,
		signal?: AbortSignal,
	): Promise<Found> {
		const { label, gapMs, spans } = engine;
		const blocked = ledger.reason(label);
		if (blocked) throw new Error(blocked);
		const settings = lpi.settings.web;
		const [applied, span] = (days && spans?.find(([most]) => days <= most)) || [spans ? undefined : days];
		const request = engine.request({ query, days, span, key, base, settings });
		const reply = await attempt(settings.timeout, signal, (limit) => askService(request, { gapMs, signal: limit }));
		try {
			const filter = applied ? `the last ${plural(applied, "day")}` : "any date";
			const isWider = days && (applied ?? Number.POSITIVE_INFINITY) > days + 1;
			return {
				hits: engine.hits(reply),
				remark: isWider ? `${label} has no such filter: results are of ${filter}.` : undefined,
			};
		} catch (error) {
			if (error instanceof Blocked) ledger.add(label, { what: label, reason: error.message, passing: true });
			throw error;
		}
	}

	/** Throws when no engine could be asked, which is not the same as finding nothing. */
	async function find(engines: Chosen[], query: string, days?: number, signal?: AbortSignal): Promise<Found> {
		const key = `search ${query.toLowerCase().split(" ").sort()} ${days}`;
		if (ledger.reason(key))
			throw new Error(`"${query}" already FAILED (no results), and was not tried again. Use other words.`);
		const failures: string[] = [];
		for (const chosen of engines) {
			try {
				const found = await ask(chosen, query, days, signal);
				if (found.hits.length > 0) return found;
				ledger.add(key, { what: `search "${query}"`, reason: "no results" });
				return { hits: [], remark: `No results for "${query}". Use fewer or other words.` };
			} catch (error) {
				signal?.throwIfAborted();
				failures.push(`${chosen.engine.label} could not search: ${messageOf(error)}.`);
			}
		}
		throw new Error(`${failures.join(" ")} Fetch an address that you know, or tell the user.`);
	}

	return async function search(
		ctx: ExtensionContext,
		given: string[],
		days?: number,
		signal?: AbortSignal,
	): Promise<string> {
		const queries = outgoingQueries(given);
		const engines = chooseEngines(lpi.settings.web, readKeys());
		const lists: Hit[][] = [];
		const remarks = new Set<string>();
		for (const query of queries) {
			try {
				const { hits, remark } = await find(engines, query, days || undefined, signal);
				lists.push(hits);
				if (remark) remarks.add(remark);
			} catch (error) {
				signal?.throwIfAborted();
				remarks.add(messageOf(error));
			}
		}
		const closing = [...remarks].join("\n");
		if (lists.length === 0) throw new Error(closing);
		const { room } = lpi;
		let tokens = Math.min(room.sizes(ctx).excerpt, room.forResult(ctx)) - room.count(closing);
		const rows = mergeHits(lists)
			.slice(0, MOST_HITS)
			.map((hit, at) => hitRow(hit, at + 1))
			.filter((row, at) => {
				tokens -= room.count(row) + 1;
				return tokens >= 0 || at === 0;
			});
		return [...rows, closing].join("\n\n").trim();
	};
}
