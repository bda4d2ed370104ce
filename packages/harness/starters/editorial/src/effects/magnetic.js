import { gsap, hasMouse } from "../lib/motion.js";

/** On a button: it leans towards the pointer and springs back. */
export default function magnetic(button) {
	if (!hasMouse) return;
	button.addEventListener("pointermove", ({ clientX, clientY }) => {
		const { left, top, width, height } = button.getBoundingClientRect();
		const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
		gsap.to(button, { x: x * 0.3, y: y * 0.4, duration: 0.4, overwrite: "auto" });
	});
	button.addEventListener("pointerleave", () => {
		gsap.to(button, { x: 0, y: 0, duration: 0.9, ease: "elastic.out(1, 0.4)", overwrite: "auto" });
	});
}
