import film from "../film.json";
import { calm, ScrollTrigger } from "./motion.js";

/** Every eighth frame loads behind the preloader, which is enough to scrub; the rest fill in afterwards. */
const STRIDE = 8;

/** Ties the film's frames to the scroll through `runway`. Returns the loading of the first frames, as promises. */
export function startScrub(canvas, runway) {
	Object.assign(canvas, { width: film.width, height: film.height });
	runway.style.setProperty("--screens", film.screens);
	const context = canvas.getContext("2d");
	const frames = [];
	let shown;

	function draw({ progress }) {
		// With reduced motion each section gets one still.
		const steps = calm ? Math.max(runway.children.length - 1, 1) : film.frames - 1;
		const wanted = Math.round((Math.round(progress * steps) / steps) * (film.frames - 1));
		const frame = frames.findLast((image, index) => image && index <= wanted);
		if (frame && frame !== shown) context.drawImage(frame, 0, 0);
		shown = frame;
	}

	const scroll = ScrollTrigger.create({ trigger: runway, start: "top top", end: "bottom bottom", onUpdate: draw });

	async function load(index) {
		const image = new Image();
		await new Promise((resolve, reject) => {
			image.onload = resolve;
			image.onerror = () => reject(new Error(`${image.src} did not load.`));
			image.src = `frames/${String(index + 1).padStart(4, "0")}.${film.type}`;
		});
		frames[index] = image;
		draw(scroll);
	}

	const all = Array.from({ length: film.frames }, (_, index) => index);
	const first = all.filter((index) => index % STRIDE === 0).map(load);
	Promise.allSettled(first).then(() => Promise.all(all.filter((index) => index % STRIDE !== 0).map(load)));
	return first;
}
