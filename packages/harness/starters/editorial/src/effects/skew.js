import { gsap, ScrollTrigger } from "../lib/motion.js";

/** On a plate or a rail: it leans with the speed of the scroll. */
export default function skew(element) {
	const lean = gsap.quickTo(element, "skewY", { duration: 0.5, ease: "power3" });
	const rest = gsap.delayedCall(0.12, () => lean(0)).pause();
	ScrollTrigger.create({
		trigger: element,
		onUpdate(scroll) {
			lean(gsap.utils.clamp(-4, 4, scroll.getVelocity() / -500));
			rest.restart(true);
		},
	});
}
