import { createHash } from "node:crypto";
import { projectFile } from "../shared/disk/project-file.ts";
import { pageKey, pageStore, webAddress } from "../shared/research/pages.ts";
import { rank } from "../shared/research/rank.ts";
import { refuseSecrets } from "../shared/research/secrets.ts";
import { isQuoteOf, numbersBacked, relate } from "./claims.ts";
import { day } from "./listing.ts";
import { changeLines, readLines, type StoreFile } from "./store.ts";

/** One claim from one source. */
export interface Fact {
	id: string;
	claim: string;
	url: string;
	quote?: string;
	/** UNCHECKED: the page was never fetched. */
	confidence: "EXTRACTED" | "INFERRED" | "AMBIGUOUS" | "UNCHECKED";
	day: string;
	/** The ids of facts that the model linked this one to. */
	supports?: string;
	contradicts?: string;
}

type Offered = Pick<Fact, "claim" | "url" | "quote" | "supports" | "contradicts"> & { confidence?: string };

const factsFile = (cwd: string): StoreFile => ({
	path: projectFile(cwd, "facts.jsonl"),
	header: (format) => JSON.stringify({ format }),
});

/** Newest first. A line that is no fact stays in the file, and is passed over. */
function parseFacts(lines: string[]): Fact[] {
	const facts: Fact[] = [];
	for (const line of lines) {
		try {
			const fact = JSON.parse(line);
			if (typeof fact.claim === "string" && fact.url.startsWith("http")) facts.push(fact);
		} catch {}
	}
	return facts.reverse();
}

export const readFacts = (cwd: string): Fact[] => parseFacts(readLines(factsFile(cwd)));

/** Checks a claim against the page that was fetched. The model can lower the confidence, and never raise it. */
function confidenceIn(cwd: string, { claim, url, quote, confidence = "" }: Offered): Fact["confidence"] {
	const pages = pageStore(cwd);
	const page = pages.text(url);
	if (page === undefined) {
		const failure = pages.visit(url)?.failure;
		if (failure) throw new Error(`Not stored: that page could not be read (${failure}), so it is no source.`);
		return "UNCHECKED";
	}
	if (quote && !isQuoteOf(quote, page)) {
		const [nearest] = rank(quote, page.split(/(?<=[.!?])\s|\n/), (sentence) => sentence);
		const hint = nearest ? ` The nearest sentence is: ${nearest.item.slice(0, 400)}` : "";
		throw new Error(`Not stored: the page does not have that quote. Copy its exact words.${hint}`);
	}
	if (/ambiguous|low/i.test(confidence)) return "AMBIGUOUS";
	return quote && numbersBacked(claim, quote) && !/inferred|medium/i.test(confidence) ? "EXTRACTED" : "INFERRED";
}

/** Stores a fact, in place of the same claim from the same page. Gives it with all the facts. */
export async function addFact(cwd: string, offered: Offered): Promise<{ fact: Fact; facts: Fact[] }> {
	const [claim, quote] = [offered.claim, offered.quote ?? ""].map((text) => text.replace(/\s+/g, " ").trim());
	if (!claim) throw new Error("Not stored: the claim is empty.");
	const url = webAddress(offered.url).href;
	refuseSecrets(`${claim}\n${quote}\n${url}`);
	const [supports, contradicts] = [offered.supports, offered.contradicts].map((id) => id?.match(/\w+/)?.[0]);
	const id = createHash("sha256")
		.update(`${pageKey(url)} ${claim.toLowerCase()}`)
		.digest("hex")
		.slice(0, 10);
	const confidence = confidenceIn(cwd, { ...offered, quote });
	let fact: Fact = { id, claim, url, ...(quote && { quote }), confidence, day: day(Date.now()), supports, contradicts };
	let facts: Fact[] = [];
	await changeLines(factsFile(cwd), (lines) => {
		const known = parseFacts(lines);
		const missing = [supports, contradicts].find((link) => link && !known.some((other) => other.id === link));
		if (missing) throw new Error(`Not stored: no fact has the id ${missing}.`);
		const before = known.find((other) => other.id === id);
		// Saying it again with less evidence takes none away.
		const evidence = before?.quote && (!quote || confidence === "UNCHECKED") ? before : fact;
		fact = { ...evidence, supports: supports ?? before?.supports, contradicts: contradicts ?? before?.contradicts };
		facts = [fact, ...known.filter((other) => other !== before)];
		return [...lines.filter((line) => !line.startsWith(`{"id":"${id}"`)), JSON.stringify(fact)];
	});
	return { fact, facts };
}

/** The facts among `nearby` that say the same as this one or the opposite, and those linked to it. */
export function standing(fact: Fact, nearby: Fact[], all: Fact[]): { agreeing: Fact[]; conflicting: Fact[] } {
	const candidates = fact.supports || fact.contradicts ? all : all.filter((one) => one.supports || one.contradicts);
	const linked = (link: "supports" | "contradicts") =>
		candidates.filter((other) => other[link] === fact.id || fact[link] === other.id);
	const [agreeing, conflicting] = [linked("supports"), linked("contradicts")];
	for (const other of nearby) {
		if (other === fact || agreeing.includes(other) || conflicting.includes(other)) continue;
		const relation = relate(fact.claim, other.claim);
		if (relation !== "apart") (relation === "agree" ? agreeing : conflicting).push(other);
	}
	return { agreeing, conflicting };
}
