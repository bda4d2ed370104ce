import { type Axes, EDITORIAL_AXES, IMMERSIVE_AXES } from "./axes.ts";

export interface Starter {
	about: string;
	/** The folders of `starters/shared` that lie under the starter's own. */
	shares: string[];
	axes: Axes;
	/** The tokens that no axis sets. */
	tokens: Record<string, string>;
}

const SCALE = {
	"--hero-size": "10vw",
	"--heading-size": "4.4vw",
	"--line": "color-mix(in srgb, var(--ink) 18%, transparent)",
};

const IMMERSIVE = {
	...SCALE,
	"--section-space": "max(4.5rem, 9vw)",
	"--gutter": "max(1.25rem, 5vw)",
	"--button-radius": "3rem",
};

export const STARTERS: Record<string, Starter> = {
	editorial: {
		about: "serif type, warm canvas, picture plates",
		shares: ["base", "statement"],
		axes: EDITORIAL_AXES,
		tokens: SCALE,
	},
	webgl: {
		about: "a Three.js scene that morphs with the scroll",
		shares: ["base", "statement", "immersive", "preloader"],
		axes: IMMERSIVE_AXES,
		tokens: { ...IMMERSIVE, "--scrim": "0.25", "--swell": "0.075" },
	},
	video: {
		about: "a looping film under layers of type",
		shares: ["base", "statement", "immersive"],
		axes: IMMERSIVE_AXES,
		tokens: { ...IMMERSIVE, "--scrim": "0.55", "--tint": "0.85" },
	},
	scrub: {
		about: "one film that plays as the page scrolls",
		shares: ["base", "immersive", "preloader"],
		axes: IMMERSIVE_AXES,
		tokens: { ...IMMERSIVE, "--scrim": "0.22" },
	},
};
