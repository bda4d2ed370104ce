import { gsap } from "../lib/motion.js";

/** On a figure such as "1,200+" or "4.9": it counts up from zero, and ends on the text as written. */
export default function count(figure) {
	const written = figure.textContent;
	const digits = written.replace(/\D/g, "");
	const counter = { value: 0 };
	const show = () => {
		const shown = [...String(Math.round(counter.value)).padStart(digits.length, "0")];
		figure.textContent = written.replace(/\d/g, () => shown.shift());
	};
	gsap.to(counter, {
		value: Number(digits),
		duration: 1.6,
		ease: "power2.out",
		onUpdate: show,
		scrollTrigger: { trigger: figure, once: true },
	});
}
