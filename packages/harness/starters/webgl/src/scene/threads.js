import { AdditiveBlending, BufferGeometry, Color, Float32BufferAttribute, LineSegments, ShaderMaterial } from "three";
import { token } from "../lib/motion.js";
import fragmentShader from "./threads.frag?raw";
import vertexShader from "./threads.vert?raw";

const THREADS = 150;
const POINTS = 140;

const grid = Array.from({ length: THREADS * POINTS }, (_, index) => [
	(index % POINTS) / (POINTS - 1),
	(Math.floor(index / POINTS) + 0.5) / THREADS,
]);

/** Glowing threads that can take any of these shapes. `morph(1.5)` is half way from the second to the third. */
export function createThreads(shapes) {
	const positions = shapes.map(
		({ at }) =>
			new Float32BufferAttribute(
				grid.flatMap(([u, v]) => at(u, v)),
				3,
			),
	);
	const geometry = new BufferGeometry().setIndex(grid.flatMap(([u], index) => (u < 1 ? [index, index + 1] : [])));
	const uniforms = {
		uTime: { value: 0 },
		uMorph: { value: 0 },
		uSwell: { value: Number(token("--swell")) },
		uAccent: { value: new Color(token("--accent")) },
		uTone: { value: new Color(token("--tone")) },
	};
	const look = { transparent: true, depthTest: false, blending: AdditiveBlending };
	const mesh = new LineSegments(geometry, new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...look }));
	mesh.frustumCulled = false;

	function morph(place) {
		geometry.setAttribute("position", positions[Math.floor(place)]);
		geometry.setAttribute("next", positions[Math.ceil(place)]);
		uniforms.uMorph.value = place % 1;
	}

	return { mesh, uniforms, morph };
}
