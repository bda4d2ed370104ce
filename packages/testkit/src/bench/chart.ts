import { whole } from "./page.ts";

export interface Pair {
	label: string;
	pi: number;
	lpi: number;
	/** What stands after lpi's bar. */
	verdict: string;
}

const [WIDTH, LEFT, RIGHT, TOP, ROW, BAR] = [760, 130, 130, 64, 38, 13];
const COLOURS = { pi: "#9aa5b1", lpi: "#1f6feb" };

/** Paired bars on a white card, so that the chart reads on light and dark pages alike. */
export function chart(title: string, pairs: Pair[]): string {
	const height = TOP + pairs.length * ROW + 8;
	const scale = (WIDTH - LEFT - RIGHT) / Math.max(...pairs.flatMap(({ pi, lpi }) => [pi, lpi]));
	const text = (x: number, y: number, words: string, more = "") =>
		`<text x="${Math.round(x)}" y="${y}"${more}>${words}</text>`;
	const box = (x: number, y: number, width: number, fill: string) =>
		`<rect x="${x}" y="${y}" width="${Math.round(width)}" height="${BAR}" rx="2" fill="${fill}"/>`;
	const bar = (y: number, value: number, fill: string, words: string) =>
		box(LEFT, y, value * scale, fill) + text(LEFT + value * scale + 6, y + BAR - 2, words);
	const rows = pairs.map(({ label, pi, lpi, verdict }, at) => {
		const y = TOP + at * ROW;
		return [
			text(LEFT - 10, y + BAR + 5, label, ' text-anchor="end"'),
			bar(y, pi, COLOURS.pi, whole(pi)),
			bar(y + BAR + 2, lpi, COLOURS.lpi, `${whole(lpi)} <tspan font-weight="bold">${verdict}</tspan>`),
		].join("");
	});
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
		`<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>`,
		text(LEFT, 24, title, ' font-size="15" font-weight="bold"'),
		box(LEFT, 36, BAR, COLOURS.pi) + text(LEFT + 18, 47, "stock pi, tuned to the window"),
		box(LEFT + 220, 36, BAR, COLOURS.lpi) + text(LEFT + 238, 47, "lpi"),
		...rows,
		"</svg>\n",
	].join("\n");
}
