import { rank } from "../shared/research/rank.ts";
import { plural } from "../shared/text.ts";
import { type Fact, standing } from "./facts.ts";

/** How many of the most alike facts are compared with one. */
const NEARBY = 20;
const SHOWN = 3;

const siteOf = ({ url }: Fact) => URL.parse(url)?.host.replace(/^www\./, "");

function sourceLine({ confidence, url, day, quote }: Fact, brief?: boolean): string {
	const label = confidence === "UNCHECKED" ? "UNCHECKED (page not fetched)" : confidence;
	return brief ? `  ${label}` : `  ${label} ${url} ${day}${quote ? ` "${quote}"` : ""}`;
}

/**
 * A fact with its sources and its conflicts. Pages of one site are one source. `among` is a search's hits, whose best
 * hold the facts like this one; `brief` is for a model that has just given the quote and the address.
 */
export function describeFact(fact: Fact, all: Fact[], { among, brief }: { among?: Fact[]; brief?: boolean }): string {
	const nearby = rank(fact.claim, among?.slice(0, NEARBY * 4) ?? all, ({ claim }) => claim).slice(0, NEARBY);
	const { agreeing, conflicting } = standing(
		fact,
		nearby.map(({ item }) => item),
		all,
	);
	const sources = new Set([fact, ...agreeing].map(siteOf)).size;
	return [
		`[${fact.id}] ${fact.claim} (${sources > 1 ? "corroborated: " : ""}${plural(sources, "source")})`,
		sourceLine(fact, brief),
		...agreeing.slice(0, SHOWN).map((other) => `  also ${other.confidence} ${other.url}`),
		...conflicting.slice(0, SHOWN).map((other) => `  CONFLICT with [${other.id}] ${other.claim} ${other.url}`),
	].join("\n");
}
