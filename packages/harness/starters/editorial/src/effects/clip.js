import { gsap } from "../lib/motion.js";

/** On a plate: it is uncovered from below while its picture settles. */
export default function clip(plate) {
	gsap
		.timeline({ defaults: { duration: 1.4, ease: "expo.out" }, scrollTrigger: { trigger: plate, once: true } })
		.fromTo(plate, { clipPath: "inset(100% 0% 0% 0%)" }, { clipPath: "inset(0% 0% 0% 0%)" })
		.from(plate.children, { scale: 1.25 }, 0);
}
