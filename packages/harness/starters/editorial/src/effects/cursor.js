import { gsap, hasMouse } from "../lib/motion.js";
import { addOverlay } from "../lib/overlay.js";

/** On the body: a dot trails the pointer and swells over links. */
export default function cursor(area) {
	if (!hasMouse) return;
	const dot = addOverlay("inset: -5px auto auto -5px; padding: 5px; border-radius: 50%; background: var(--accent)");
	gsap.set(dot, { opacity: 0 });
	const [toX, toY] = ["x", "y"].map((axis) => gsap.quickTo(dot, axis, { duration: 0.35, ease: "power3" }));
	area.addEventListener("pointermove", ({ clientX, clientY }) => {
		toX(clientX);
		toY(clientY);
	});
	area.addEventListener("pointerover", ({ target }) => {
		gsap.to(dot, target.closest("a, button") ? { scale: 4.5, opacity: 0.25 } : { scale: 1, opacity: 1 });
	});
	area.addEventListener("pointerleave", () => gsap.to(dot, { opacity: 0 }));
}
