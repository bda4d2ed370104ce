import { secretIn } from "../../shared/research/secrets.ts";
import { looksPrivate } from "../net/addresses.ts";

const MOST = 5;
/** Brave's limits, which are the tightest. */
const LONGEST = { characters: 400, words: 50 };
const ADDRESS = /\bhttps?:\/\/\S+|\b(?:\d{1,3}(?:\.\d{1,3}){3}|(?:[\w-]+\.)+(?:internal|lan|corp)(?=[:/]))\S*/gi;

/** A pasted error message often holds an address of the user's own network, which no engine is to see. */
function withoutPrivateAddresses(query: string): string {
	return query.replace(ADDRESS, (address) => {
		const host = URL.parse((address.includes("://") ? address : `http://${address}`).replace(/[^\w/]+$/, ""))?.hostname;
		return host && !looksPrivate(host) ? address : "";
	});
}

/** The queries as they may leave the machine. Throws on those that may not. */
export function outgoingQueries(given: string[]): string[] {
	if (given.some((query) => query.length > LONGEST.characters || query.trim().split(/\s+/).length > LONGEST.words)) {
		throw new Error(`A query holds at most ${LONGEST.characters} characters and ${LONGEST.words} words. Use keywords.`);
	}
	const secret = secretIn(given.join("\n"));
	if (secret) throw new Error(`Not searched: the query holds what looks like ${secret}. Leave it out.`);
	const cleaned = given.map((query) => withoutPrivateAddresses(query).replace(/\s+/g, " ").trim());
	const queries = [...new Set(cleaned.filter(Boolean))];
	if (queries.length === 0)
		throw new Error('Give words to search for, as {"query":"..."}. Private addresses are left out.');
	if (queries.length > MOST) throw new Error(`One search takes at most ${MOST} queries.`);
	return queries;
}
