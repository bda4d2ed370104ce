import gsap from "gsap";
import { ScrollTrigger } from "gsap/ScrollTrigger";
import Lenis from "lenis";
import "lenis/dist/lenis.css";

gsap.registerPlugin(ScrollTrigger);

export { gsap, ScrollTrigger };

/** True when the visitor asked for reduced motion. Whatever moves checks this first. */
export const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;

export const hasMouse = matchMedia("(hover: hover) and (pointer: fine)").matches;

/** A value from tokens.css. */
export const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();

/** Starts smooth scrolling, and brings in the children of each `data-reveal` element as they come into view. */
export function startMotion() {
	if (calm) return;

	// One clock drives both, so that scrubbed scenes never lag a frame behind the page.
	const lenis = new Lenis({ anchors: true, lerp: Number(token("--scroll-ease")) });
	lenis.on("scroll", ScrollTrigger.update);
	gsap.ticker.add((seconds) => lenis.raf(seconds * 1000));
	gsap.ticker.lagSmoothing(0);
	document.fonts.ready.then(() => ScrollTrigger.refresh());

	const hidden = gsap.utils.toArray("[data-reveal] > *");
	if (hidden.length === 0) return;
	gsap.set(hidden, { opacity: 0, y: token("--reveal-shift") });
	const duration = Number.parseFloat(token("--reveal-seconds"));
	ScrollTrigger.batch(hidden, {
		start: "top bottom",
		once: true,
		onEnter: (batch) => gsap.to(batch, { opacity: 1, y: 0, duration, ease: "power3.out", stagger: { amount: 0.3 } }),
	});
}
