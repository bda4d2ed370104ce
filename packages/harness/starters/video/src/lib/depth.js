import { calm, gsap, hasMouse } from "./motion.js";

const STIFFNESS = 60;
const DAMPING = 11;
const PIXELS = 14;

/** Fakes 3D: each `data-depth` layer follows the pointer on a spring, near ones (above 0) against far ones. */
export function startDepth() {
	if (calm || !hasMouse) return;
	const layers = [...document.querySelectorAll("[data-depth]")];
	const [x, y] = [0, 1].map(() => ({ at: 0, speed: 0, goal: 0 }));

	addEventListener("pointermove", ({ clientX, clientY }) => {
		x.goal = (clientX / innerWidth) * 2 - 1;
		y.goal = (clientY / innerHeight) * 2 - 1;
	});

	gsap.ticker.add((_, elapsed) => {
		if ([x, y].every(({ at, speed, goal }) => Math.abs(goal - at) + Math.abs(speed) < 0.001)) return;
		// A long step, as after a pause in a background tab, would fling the spring.
		const seconds = Math.min(elapsed / 1000, 1 / 30);
		for (const spring of [x, y]) {
			spring.speed += ((spring.goal - spring.at) * STIFFNESS - spring.speed * DAMPING) * seconds;
			spring.at += spring.speed * seconds;
		}
		for (const layer of layers) {
			const reach = layer.dataset.depth * -PIXELS;
			layer.style.translate = `${x.at * reach}px ${y.at * reach}px`;
		}
	});
}
