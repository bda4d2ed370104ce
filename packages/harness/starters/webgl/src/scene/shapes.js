const { sin, cos, PI } = Math;
const TURN = PI * 2;

const tilt = ([x, y, z], pitch, roll) => {
	const [up, depth] = [y * cos(pitch) - z * sin(pitch), y * sin(pitch) + z * cos(pitch)];
	return [x * cos(roll) - up * sin(roll), x * sin(roll) + up * cos(roll), depth];
};

/**
 * The forms that `data-shape` can name. Each is a bundle of threads: `u` runs along a thread and `v` across the
 * bundle, both from 0 to 1. The screen is about 4 units high. `aside` moves the form away from the section's text.
 */
export const shapes = {
	orb: {
		aside: true,
		at(u, v) {
			const radius = 1.5 * sin(v * PI);
			return tilt([radius * cos(u * TURN), 1.5 * cos(v * PI), radius * sin(u * TURN)], 0.45, 0.4);
		},
	},
	ring: {
		aside: true,
		at(u, v) {
			const twist = (v + u) * TURN;
			const radius = 1.2 + 0.36 * cos(twist);
			return tilt([radius * cos(u * TURN), 0.36 * sin(twist), radius * sin(u * TURN)], 0.85, -0.45);
		},
	},
	helix: {
		aside: true,
		at(u, v) {
			const angle = u * TURN * 1.4 + (v < 0.5 ? 0 : PI) + (v % 0.5) * 2.6;
			return tilt([0.75 * cos(angle), (u - 0.5) * 5.6, 0.75 * sin(angle)], 0.1, -0.3);
		},
	},
	field: {
		at: (u, v) => [(u - 0.5) * 11, 0.3 * sin(u * 11 + v * 4) * cos(v * 5) - 1.3, (v - 0.5) * 5],
	},
	halo: {
		at(u, v) {
			const radius = 1.75 + v * v * 1.6;
			return [radius * cos(u * TURN), radius * sin(u * TURN), -v * 0.8];
		},
	},
};
