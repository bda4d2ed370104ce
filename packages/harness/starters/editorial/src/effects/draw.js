import { gsap } from "../lib/motion.js";

/** On an inline <svg>: its strokes draw themselves. */
export default function draw(svg) {
	const strokes = svg.querySelectorAll("path, line, polyline, polygon, circle, ellipse, rect");
	gsap.set(strokes, { attr: { pathLength: 100 }, strokeDasharray: 100, strokeDashoffset: 100 });
	gsap.to(strokes, {
		strokeDashoffset: 0,
		autoRound: false,
		duration: 1.8,
		ease: "power2.inOut",
		stagger: { amount: 0.5 },
		scrollTrigger: { trigger: svg, once: true },
	});
}
