import { NIGHTS, PAPERS } from "./palettes.ts";

/** One choice on an axis: the tokens that it sets, and the font files that they need. */
export interface Choice {
	tokens: Record<string, string>;
	imports?: string[];
}
export type Axis = Record<string, Choice>;
export type Axes = Record<string, Axis>;
/** The name of a choice, by axis. */
export type Picks = Record<string, string>;

/** An axis as a table: the tokens' names, then a row of values for each choice. */
const table = (names: string[], rows: Record<string, string[]>): Axis =>
	Object.fromEntries(
		Object.entries(rows).map(([choice, values]) => [
			choice,
			{ tokens: Object.fromEntries(names.map((name, index) => [name, values[index]])) },
		]),
	);

const pairing = (display: string, body: string, weight: string, tracking: string, files: string[]): Choice => ({
	tokens: {
		"--font-display": `"${display}", serif`,
		"--font-body": `"${body}", sans-serif`,
		"--display-weight": weight,
		"--display-tracking": tracking,
	},
	imports: files.map((file) => `@fontsource${file}.css`),
});

const variable = (display: string, axis: string, body: string) => [
	`-variable/${display}/${axis}`,
	`-variable/${display}/${axis}-italic`,
	`-variable/${body}/wght`,
];

const type: Axis = {
	fraunces: pairing("Fraunces Variable", "Inter Variable", "340", "-0.02em", variable("fraunces", "opsz", "inter")),
	instrument: pairing("Instrument Serif", "Instrument Sans Variable", "400", "-0.022em", [
		"/instrument-serif/400",
		"/instrument-serif/400-italic",
		"-variable/instrument-sans/wght",
	]),
	cormorant: pairing("Cormorant Variable", "Sora Variable", "460", "-0.03em", variable("cormorant", "wght", "sora")),
	newsreader: pairing(
		"Newsreader Variable",
		"DM Sans Variable",
		"320",
		"-0.035em",
		variable("newsreader", "opsz", "dm-sans"),
	),
};

const accent = table(["--em-style", "--em-color", "--em-line"], {
	italic: ["italic", "var(--accent)", "none"],
	colour: ["normal", "var(--accent)", "none"],
	underline: ["italic", "currentColor", "underline"],
});

const motion = table(["--reveal-shift", "--reveal-seconds", "--scroll-ease"], {
	rise: ["36px", "1.1", "0.1"],
	fade: ["0px", "1.5", "0.075"],
	brisk: ["18px", "0.6", "0.16"],
});

export const EDITORIAL_AXES: Axes = {
	type,
	palette: PAPERS,
	hero: table(["--hero-align", "--hero-place", "--hero-areas", "--hero-columns"], {
		split: ["left", "start", '"title art" "intro art"', "1.55fr 1fr"],
		left: ["left", "start", '"title title" "intro art"', "1fr 2.3fr"],
		center: ["center", "center", '"title" "intro" "art"', "1fr"],
	}),
	plates: table(["--plate-radius", "--button-radius"], {
		arch: ["50% 50% 0.4rem 0.4rem / 40% 40% 0.4rem 0.4rem", "3rem"],
		rounded: ["1.6rem", "3rem"],
		square: ["0", "0px"],
		leaf: ["40% 0.4rem / 32% 0.4rem", "0.4rem"],
	}),
	accent,
	breaks: table(["--break-line", "--break-fill", "--break-radius"], {
		bands: ["0px", "var(--surface)", "0"],
		hairline: ["1px", "transparent", "0"],
		sheets: ["0px", "var(--surface)", "clamp(1.5rem, 4vw, 4rem)"],
	}),
	density: table(["--section-space", "--gutter"], {
		airy: ["max(4.5rem, 9vw)", "max(1.25rem, 5.5vw)"],
		compact: ["max(3.5rem, 6vw)", "max(1.1rem, 3vw)"],
	}),
	motion,
};

export const IMMERSIVE_AXES: Axes = {
	type: {
		...type,
		bricolage: pairing("Bricolage Grotesque Variable", "Manrope Variable", "420", "-0.035em", [
			"-variable/bricolage-grotesque/opsz",
			"-variable/manrope/wght",
		]),
	},
	palette: NIGHTS,
	hero: table(["--hero-align", "--hero-place", "--hero-level"], {
		left: ["left", "start", "end"],
		center: ["center", "center", "center"],
		right: ["right", "end", "end"],
	}),
	accent,
	motion,
};
