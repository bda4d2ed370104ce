type Colour = number[];

const { abs, exp, floor, hypot, max, min, sin } = Math;
const clamp = (value: number) => min(1, max(0, value));
const mix = (from: Colour, to: Colour, share: number) => from.map((value, i) => value + (to[i] - value) * share);

function noise(x: number): number {
	const random = (n: number) => abs(sin(n * 127.1) * 43758.5453) % 1;
	const part = x - floor(x);
	return random(floor(x)) + (random(floor(x) + 1) - random(floor(x))) * part;
}

const crest = (x: number) =>
	[1, 2.1, 4.7, 10.3, 23].reduce((sum, pitch) => sum + noise(x * pitch + pitch) / pitch ** 1.1, 0);

/** A flight up a misty valley, from the blue hour to sunrise. */
export function ridges(width: number, height: number, time: number): Uint8ClampedArray {
	const zenith = mix([14, 22, 54], [66, 92, 142], time);
	const haze = mix([150, 122, 168], [255, 178, 128], time);
	const rock = mix([8, 12, 30], [30, 24, 48], time);
	const sun = {
		x: width * 0.57,
		y: height * (0.44 - 0.22 * time),
		colour: mix([255, 176, 140], [255, 240, 205], time),
	};
	const pixels = new Uint8ClampedArray(width * height * 3);
	const paint = (x: number, y: number, colour: Colour, cover: number) => {
		for (let i = 0, at = (y * width + x) * 3; i < 3; i++, at++) pixels[at] += (colour[i] - pixels[at]) * cover;
	};

	for (let y = 0; y < height; y++) {
		const sky = mix(zenith, haze, clamp(y / (height * 0.52)) ** 1.7);
		for (let x = 0; x < width; x++) {
			const away = hypot(x - sun.x, y - sun.y);
			paint(x, y, sky, 1);
			paint(x, y, sun.colour, max(clamp(34 - away), exp(-away / 170) * (0.5 + 0.25 * time)));
		}
	}

	for (const place of [30, 19, 13, 9.5, 7, 5.2, 3.9, 2.9, 2.1]) {
		const distance = place - time * 2.6;
		if (distance < 0.3) continue;
		const stone = mix(rock, mix(zenith, haze, clamp(distance / 34)), 1 - exp(-distance / 5.5));
		const mist = mix(stone, haze, 0.42 * clamp(distance / 5));
		for (let x = 0; x < width; x++) {
			const side = ((x - width * 0.58) / height) * distance;
			const rise =
				crest(side * (0.9 - place * 0.018) + place * 7.3) * (0.5 + place * 0.05) + min(abs(side) * 0.16, 0.5);
			const top = height * (0.47 + (1.55 - rise) / distance);
			for (let y = max(0, floor(top)); y < height; y++) {
				paint(x, y, stone, clamp(y + 1 - top));
				paint(
					x,
					y,
					mist,
					clamp(((y / height - 0.47) * distance - 0.55 + place * 0.075) / 1.3) ** 1.5 * clamp(y + 1 - top),
				);
			}
		}
	}
	return pixels;
}
