import { scenario, together, uses } from "@lpi/testkit";
import { expect, test } from "vitest";
import { json, prose, site } from "./site.ts";

const QUESTION = "Research how high the harbour's tide gets.";

test("a restart leaves the question, the method, the latest report and the ledger, with no model call", async () => {
	const { url } = await site({ "/": prose(5, "limpets") });
	const run = await scenario(
		[
			uses("research_report", { report: "First draft." }),
			uses("web_fetch", { url }),
			uses("web_fetch", { url: `${url}/gone` }),
			uses("research_report", { report: "Second draft.", restart: true }),
			uses("web_fetch", { url: `${url}/gone`, goal: "tide" }),
		],
		{ prompt: QUESTION },
	);
	expect(JSON.stringify(run.requests[3])).toContain("limpets");
	const after = JSON.stringify(run.requests[4].messages);
	for (const kept of [QUESTION, "Work in rounds", "Second draft.", "/gone: HTTP 404"]) expect(after).toContain(kept);
	expect(after).not.toMatch(/limpets|First draft/);
	expect(run.requests[4].messages[0]).toEqual(run.requests[0].messages[0]);
	expect(run.results).toEqual([expect.stringContaining("already FAILED")]);
	expect(run.requests).toHaveLength(6);
	expect(run.exitCode).toBe(0);
});

test("twelve rounds fit a 16k window by restarts alone", async () => {
	const { url } = await site({ "*": prose(60, "tides") });
	const rounds = Array.from({ length: 12 }, (_, round) => [
		uses("web_fetch", { url: `${url}/${round}`, goal: "tides" }),
		uses("research_report", { report: `Draft ${round}.` }),
	]);
	const run = await scenario(rounds.flat(), { prompt: QUESTION, window: 16_384 });
	expect(run.exitCode).toBe(0);
	expect(run.requests).toHaveLength(25);
	expect(Math.max(...run.exchanges.map(({ prompt }) => prompt))).toBeLessThan(11_000);
	expect(run.told).toContain(QUESTION);
	expect(run.told.split("Work in rounds")).toHaveLength(2);
});

test("a page fetched in the turn of a restart is still seen", async () => {
	const { url } = await site({ "/": prose(2, "limpets") });
	const turn = together(uses("research_report", { report: "Draft.", restart: true }), uses("web_fetch", { url }));
	expect((await scenario([turn], { prompt: QUESTION })).told).toMatch(/## Research report\nDraft\.[\s\S]*limpets/);
});

test("the ledger still binds after --continue", async () => {
	const { url, asked } = await site({ "*": json({ results: [] }) });
	const [search, env] = [uses("web_search", { query: "limpet tides" }), { SEARXNG_URL: url }];
	const { cwd, home } = await scenario([search], { env });
	const { results } = await scenario([search], { cwd, home, env, args: ["--continue"] });
	expect(results.at(-1)).toContain("already FAILED");
	expect(asked).toHaveLength(1);
});

test("the report outlives --continue and a later compaction", async () => {
	const report = uses("research_report", { report: "Limpets cling.", restart: true });
	const { cwd, home } = await scenario([report], { window: 8192 });
	const prompt = Array.from({ length: 8 }, (_, at) => `${prose(40, `topic ${at}`)} Is that so?`);
	const { told } = await scenario([], { cwd, home, prompt, window: 8192, args: ["--continue"] });
	expect(told).not.toContain("The report is saved.");
	expect(told).toContain("Limpets cling.");
});
