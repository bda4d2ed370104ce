import type { Table } from "../markdown.ts";
import { number, seconds } from "../run/summary.ts";
import { percent, type Report, type Row } from "./report.ts";
import type { Rate } from "./stats.ts";

const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1c2128, #e6e9ee); --soft: light-dark(#59636e, #9aa4b1);
	--line: light-dark(#d8dde3, #333b46); --good: light-dark(#6ea8e8, #3f77b8); --bad: light-dark(#eb9a6d, #b5602f); }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; overflow-wrap: anywhere; } h2 { font-size: 1.2rem; margin: 2.2rem 0 0; }
p, figcaption { color: var(--soft); } figure { margin: 1rem 0; } figcaption { font-size: 0.9rem; }
.bar { display: grid; grid-template-columns: minmax(7rem, 14rem) 1fr 4rem; gap: 0.7rem; align-items: center; margin: 0.3rem 0; }
.bar b { text-align: right; font-weight: 500; } svg { width: 100%; height: 22px; overflow: visible; }
.track { fill: var(--line); opacity: 0.4; } line { stroke: var(--ink); stroke-width: 1.5; }
.table { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.7rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
tr > :first-child { text-align: left; padding-left: 0; } th { white-space: normal; }`;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const at = (share: number): string => `${(share * 100).toFixed(1)}%`;

function whiskers({ low, high }: Rate): string {
	const caps = [low, high].map((end) => `<line x1="${at(end)}" x2="${at(end)}" y1="6" y2="16"/>`);
	return `<line x1="${at(low)}" x2="${at(high)}" y1="11" y2="11"/>${caps.join("")}`;
}

function chart(
	caption: string,
	colour: string,
	bars: { name: string; share: number; label: string; marks?: string }[],
) {
	const lines = bars.map(
		({ name, share, label, marks = "" }) =>
			`<div class="bar"><span>${escaped(name)}</span><svg aria-hidden="true"><rect class="track" width="100%" height="22" rx="3"/><rect width="${at(share)}" height="22" rx="3" fill="var(--${colour})"/>${marks}</svg><b>${label}</b></div>`,
	);
	return `<figure><figcaption>${caption}</figcaption>${lines.join("\n")}</figure>`;
}

function rateChart(caption: string, colour: string, rows: Row[], field: "success" | "falseExit"): string {
	const bars = rows.map(({ name, [field]: rate }) => ({
		name,
		share: rate.share,
		label: percent(rate.share),
		marks: whiskers(rate),
	}));
	return chart(`${caption}, from 0 to 100%, with 95% intervals`, colour, bars);
}

function meanChart(
	caption: string,
	rows: Row[],
	field: "promptTokens" | "durationMs",
	show: (value: number) => string,
) {
	const most = Math.max(1, ...rows.map((row) => row[field]));
	return chart(
		caption,
		"good",
		rows.map(({ name, [field]: value }) => ({ name, share: value / most, label: show(value) })),
	);
}

/** The charts, by the title of the section that they open. */
const chartsOf = (rows: Row[]): Record<string, string> => ({
	Success: rateChart("Passed", "good", rows, "success"),
	"False claims of success": rateChart("Exit 0 on a failed task", "bad", rows, "falseExit"),
	"Tokens and time":
		meanChart("Prompt tokens", rows, "promptTokens", number) + meanChart("Time", rows, "durationMs", seconds),
});

function htmlTable([heading, ...rows]: Table): string {
	const line = (tag: string, cells: string[]) =>
		`<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
	return `<div class="table"><table>${line("th", heading)}\n${rows.map((row) => line("td", row)).join("\n")}</table></div>`;
}

/** One page that needs no other file and no script. */
export function asHtml({ title, intro, rows, sections }: Report): string {
	const charts = chartsOf(rows);
	const body = sections.map(
		(section) =>
			`<h2>${section.title}</h2>\n<p>${escaped(section.note)}</p>\n${charts[section.title] ?? ""}\n${htmlTable(section.table)}`,
	);
	return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
<h1>${escaped(title)}</h1>
<p>${escaped(intro)}</p>
${body.join("\n")}
</html>
`;
}
