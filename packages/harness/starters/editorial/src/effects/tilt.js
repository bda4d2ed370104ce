import { gsap, hasMouse } from "../lib/motion.js";

/** On a card: it turns in 3D to face the pointer. */
export default function tilt(card) {
	if (!hasMouse) return;
	const turn = (x, y) => gsap.to(card, { rotationY: x * 12, rotationX: y * -12, duration: 0.6, overwrite: "auto" });
	gsap.set(card, { transformPerspective: 900 });
	card.addEventListener("pointermove", ({ clientX, clientY }) => {
		const { left, top, width, height } = card.getBoundingClientRect();
		turn((clientX - left) / width - 0.5, (clientY - top) / height - 0.5);
	});
	card.addEventListener("pointerleave", () => turn(0, 0));
}
