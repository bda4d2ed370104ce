import type { Axis } from "./axes.ts";

type Colours = [canvas: string, surface: string, ink: string, muted: string, accent: string, tone: string];

const ROLES = ["--canvas", "--surface", "--ink", "--muted", "--accent", "--tone"];

const palettes = (rows: Record<string, Colours>): Axis =>
	Object.fromEntries(
		Object.entries(rows).map(([name, colours]) => [
			name,
			{ tokens: Object.fromEntries(ROLES.map((role, index) => [role, colours[index]])) },
		]),
	);

/** The drawings and the closing block need the lightest and the darkest colour, whichever of them the canvas is. */
const withEnds = (axis: Axis, paper: string, shade: string): Axis =>
	Object.fromEntries(
		Object.entries(axis).map(([name, { tokens }]) => [
			name,
			{ tokens: { ...tokens, "--paper": paper, "--shade": shade } },
		]),
	);

const light = palettes({
	cream: ["#f6f0e4", "#ede3d0", "#2a1d15", "#6b5b4d", "#ad3f1c", "#e5ac52"],
	sage: ["#f0f1e7", "#e2e6d5", "#15241b", "#536158", "#2f6a4a", "#dfbb66"],
	blush: ["#faefea", "#f3dfd6", "#301419", "#765659", "#9e2a42", "#f0a784"],
	porcelain: ["#f4f3ef", "#e5e7ea", "#111a30", "#525b6e", "#2748ad", "#f0b58c"],
	heather: ["#f3efef", "#e7dfe4", "#241830", "#665a70", "#67408f", "#e6b17e"],
});
const dark = palettes({ espresso: ["#1f1713", "#2b211b", "#f3e9da", "#b5a592", "#d47a3f", "#e3bd84"] });

export const PAPERS = { ...withEnds(light, "var(--canvas)", "var(--ink)"), ...withEnds(dark, "var(--ink)", "#120d0a") };

export const NIGHTS = palettes({
	ember: ["#0d0908", "#1b1310", "#f7ede2", "#ae9f92", "#ffab5e", "#e03e4e"],
	glacier: ["#060a12", "#0f1724", "#eaf2fa", "#93a3b8", "#8fdcff", "#4666f0"],
	aurora: ["#050d0c", "#0d1b19", "#e9f6ef", "#8fa9a0", "#a5f3b4", "#1492a8"],
	orchid: ["#0c0812", "#181022", "#f5edf8", "#a799b5", "#ffa6cf", "#7a4df0"],
	brass: ["#0b0a08", "#181611", "#f4efe2", "#a8a08c", "#ecd08e", "#a8662a"],
});
