import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AGENTS } from "./agents.ts";
import { chart, type Pair } from "./chart.ts";
import { DOCS, table, times, whole } from "./page.ts";
import { type Replay, replay } from "./replay.ts";
import { SESSIONS } from "./sessions.ts";

const WINDOWS = [8, 16, 32, 128];

/** Every session at every window, on both agents. Also draws the chart. */
export async function tokens(): Promise<string> {
	const rows: string[][] = [];
	const pairs: Pair[] = [];
	let first = "";
	for (const session of Object.values(SESSIONS).map((make) => make())) {
		for (const k of session.name === "short" ? [32] : WINDOWS) {
			const [pi, lpi] = await Promise.all(AGENTS.map((agent) => replay(agent, session, k * 1024)));
			if (!lpi.finished) throw new Error(`lpi did not finish the ${session.name} session at ${k}k.`);
			const both = (cell: (run: Replay) => string) =>
				[pi, lpi].map((run) => (run.finished ? cell(run) : "–")).join(" / ");
			const gain = pi.finished ? times(pi.prefilled / lpi.prefilled) : "pi does not finish";
			rows.push([
				session.name,
				`${k}k`,
				both((run) => whole(run.prefilled)),
				gain,
				both((run) => whole(run.generated)),
				both((run) => whole(run.summaries)),
				`${both((run) => whole(run.lossy))} of ${lpi.prompts}`,
			]);
			if (pi.finished)
				pairs.push({ label: `${session.name}, ${k}k`, pi: pi.prefilled, lpi: lpi.prefilled, verdict: gain });
			first = both((run) => whole(run.exchanges[0].prompt));
		}
	}
	writeFileSync(join(DOCS, "images/tokens.svg"), chart("Prompt tokens that the server computes in a session", pairs));
	const head = ["Session", "Window", "Prefilled", "Gain", "Generated", "Summaries", "Lossy prompts"];
	return `${table(head, rows)}\n\nThe first prompt, with every feature loaded: ${first} tokens.`;
}
