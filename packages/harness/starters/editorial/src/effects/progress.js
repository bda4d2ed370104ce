import { gsap } from "../lib/motion.js";
import { addOverlay } from "../lib/overlay.js";

/** On the body: a hairline along the top shows how far the visitor has read. */
export default function progress() {
	const line = addOverlay("inset: 0 0 auto; height: 2px; transform-origin: left; background: var(--accent)");
	gsap.fromTo(line, { scaleX: 0 }, { scaleX: 1, ease: "none", scrollTrigger: { start: 0, end: "max", scrub: 0.3 } });
}
