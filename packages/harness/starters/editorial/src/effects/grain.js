import { addOverlay } from "../lib/overlay.js";

/** On the body: film grain flickers over the page. */
export default function grain() {
	addOverlay("inset: -60px; opacity: 0.08; background: url(grain.svg)").animate(
		{ translate: ["0 0", "-40px 25px", "30px -50px", "-15px -30px", "50px 40px"] },
		{ duration: 700, iterations: Infinity, easing: "steps(4)" },
	);
}
