import { animate, splitText, stagger } from "animejs";
import { ScrollTrigger } from "../lib/motion.js";

/** On a heading: its letters rise one after another. */
export default function cascade(heading) {
	const { chars } = splitText(heading, { chars: true });
	const rise = animate(chars, {
		opacity: [0, 1],
		y: ["0.5em", "0em"],
		delay: stagger([0, 600]),
		duration: 900,
		ease: "outExpo",
		autoplay: false,
	});
	ScrollTrigger.create({ trigger: heading, once: true, onEnter: () => rise.play() });
}
