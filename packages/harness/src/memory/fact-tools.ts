import { Type } from "typebox";
import type { Harness } from "../shared/harness.ts";
import type { Visit } from "../shared/research/pages.ts";
import { plural } from "../shared/text.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { day, listing, search } from "./listing.ts";

const optional = (description: string, maxLength = 100) => Type.Optional(Type.String({ description, maxLength }));

const visitLine = ({ url, at, title, failure }: Visit) =>
	`${url} ${failure ? `FAILED on ${day(at)}: ${failure}` : `was read on ${day(at)}${title ? `: ${title}` : ""}`}`;

/** The deep-research skill and web_fetch's result lead to these, so the index leaves them out. */
export function factTools(lpi: Harness): void {
	const shared = { index: "", annotations: { readOnlyHint: true } };
	const load = () => Promise.all([import("./facts.ts"), import("./fact-text.ts")]);

	addTool(lpi, {
		...shared,
		name: "facts_add",
		description: "Store one claim with its source.",
		parameters: Type.Object({
			claim: Type.String({ maxLength: 1000, description: "One sentence that names its subject" }),
			url: Type.String({ maxLength: 2000 }),
			quote: optional("The page's exact words; they are checked", 2000),
			confidence: optional("EXTRACTED, INFERRED or AMBIGUOUS"),
			supports: optional("The id of a fact that says the same in other words"),
			contradicts: optional("The id of a fact that says otherwise"),
		}),
		async execute(_id, offered) {
			const [{ addFact }, { describeFact }] = await load();
			const { fact, facts } = await addFact(lpi.cwd, offered);
			return textResult(`Stored ${describeFact(fact, facts, { brief: true })}`);
		},
	});

	addTool(lpi, {
		...shared,
		name: "facts_recall",
		description: "Search this project's stored facts, with their sources and conflicts.",
		parameters: Type.Object({ query: Type.String({ description: "Keywords; empty for the latest facts" }) }),
		async execute(_id, { query }, _signal, _onUpdate, ctx) {
			const [{ readFacts }, { describeFact }] = await load();
			const facts = readFacts(lpi.cwd);
			const found = await search(query, facts, ({ claim, quote = "" }) => `${claim} ${quote}`);
			const rows = listing(lpi, ctx, found, (fact) => describeFact(fact, facts, { among: found }), 8);
			return textResult(rows || `None of the ${plural(facts.length, "stored fact")} matches.`);
		},
	});

	addTool(lpi, {
		...shared,
		name: "facts_seen",
		description: "Whether a page was read before or failed, and the facts from it.",
		parameters: Type.Object({ url: optional("Leave it out to list the latest pages", 2000) }),
		async execute(_id, { url }, _signal, _onUpdate, ctx) {
			const [{ readFacts }, { pageKey, pageStore }] = await Promise.all([
				import("./facts.ts"),
				import("../shared/research/pages.ts"),
			]);
			const pages = pageStore(lpi.cwd);
			if (!url) return textResult(listing(lpi, ctx, pages.visits(), visitLine, 20) || "No page was fetched yet.");
			const [visit, key] = [pages.visit(url), pageKey(url)];
			const facts = readFacts(lpi.cwd).filter((fact) => pageKey(fact.url) === key);
			const rows = listing(lpi, ctx, facts, ({ id, claim }) => `[${id}] ${claim}`);
			return textResult(`${visit ? visitLine(visit) : `${url} has not been fetched.`}\n${rows}`.trim());
		},
	});
}
