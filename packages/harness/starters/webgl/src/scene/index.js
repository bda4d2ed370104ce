import { PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { calm, gsap, ScrollTrigger } from "../lib/motion.js";
import { shapes } from "./shapes.js";
import { createThreads } from "./threads.js";

function shapeOf({ dataset }) {
	if (dataset.shape in shapes) return shapes[dataset.shape];
	throw new Error(`data-shape="${dataset.shape}" is not one of ${Object.keys(shapes).join(", ")}.`);
}

/** The side that a section's text leaves free: -1 is left, 1 is right, 0 is neither. */
const freeSide = (section) => ({ center: 0, end: -1 })[getComputedStyle(section).justifyItems] ?? 1;

/** Draws the shape of the section on screen, and morphs to the next as that scrolls in. */
export function startScene(canvas) {
	const sections = [...document.querySelectorAll("[data-shape]")];
	const context = canvas.getContext("webgl2", { antialias: true });
	// Without WebGL the stage's gradient stands in.
	if (!context || sections.length === 0) return;

	const renderer = new WebGLRenderer({ canvas, context });
	const camera = new PerspectiveCamera(35);
	const threads = createThreads(sections.map(shapeOf));
	const scene = new Scene().add(threads.mesh);
	const entrances = sections
		.slice(1)
		.map((trigger) => ScrollTrigger.create({ trigger, start: "top 85%", end: "top 25%" }));
	const scrolled = () => entrances.reduce((sum, { progress }) => sum + progress, 0);
	const view = { place: scrolled(), x: 0, y: 0 };
	let spots = [];

	function draw() {
		const [from, to] = [spots[Math.floor(view.place)], spots[Math.ceil(view.place)]];
		const { x, y } = gsap.utils.interpolate({ ...from }, to, view.place % 1);
		threads.morph(view.place);
		threads.mesh.position.set(x, y, 0);
		threads.mesh.rotation.set(view.y * 0.2, view.x * 0.3, 0);
		renderer.render(scene, camera);
	}

	function resize() {
		const { clientWidth, clientHeight } = canvas;
		const wide = clientWidth > clientHeight;
		renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
		camera.aspect = clientWidth / clientHeight;
		camera.zoom = wide ? 1 : 0.6;
		camera.position.z = 7;
		camera.updateProjectionMatrix();
		spots = sections.map((section) => {
			if (!shapeOf(section).aside) return { x: 0, y: 0 };
			return wide ? { x: freeSide(section) * camera.aspect * 0.95, y: 0 } : { x: 0, y: 0.9 };
		});
		draw();
	}

	resize();
	new ResizeObserver(resize).observe(canvas);

	gsap.ticker.add((seconds, elapsed) => {
		if (calm) {
			// Each section gets a still picture.
			const place = Math.round(scrolled());
			if (place === view.place) return;
			view.place = place;
		} else {
			view.place += (scrolled() - view.place) * (1 - Math.exp(-elapsed / 180));
			threads.uniforms.uTime.value = seconds;
		}
		draw();
	});
	if (calm) return;
	addEventListener("pointermove", ({ clientX, clientY }) => {
		gsap.to(view, { x: clientX / innerWidth - 0.5, y: clientY / innerHeight - 0.5, duration: 1.2, overwrite: true });
	});
}
