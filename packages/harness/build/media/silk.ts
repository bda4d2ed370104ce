const { sin, cos, max, sqrt, PI } = Math;

/** The height of the cloth. Every term turns a whole number of times in `turn`, so the loop has no seam. */
function fold(x: number, y: number, turn: number): number {
	const across = x * 0.62 + y * 0.78;
	const along = x * 0.78 - y * 0.62;
	const bent = across + 0.17 * sin(along * 3.1 + 0.6 + 0.35 * sin(turn)) + 0.05 * sin(along * 5.3 - across * 3 + turn);
	return (
		0.07 * sin(bent * 13 + 0.5 * cos(turn)) + 0.02 * sin(bent * 27 + along * 2.6 + 1.3 + 0.7 * sin(turn + along * 2))
	);
}

/** Grey satin that stirs under one light. The page grades it to the site's palette. */
export function silk(width: number, height: number, time: number): Uint8ClampedArray {
	const heights = Float64Array.from({ length: (width + 1) * (height + 1) }, (_, index) =>
		fold((index % (width + 1)) / height, Math.floor(index / (width + 1)) / height, time * 2 * PI),
	);
	const pixels = new Uint8ClampedArray(width * height * 3);
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const at = y * (width + 1) + x;
			const [slopeX, slopeY] = [
				(heights[at + 1] - heights[at]) * height,
				(heights[at + width + 1] - heights[at]) * height,
			];
			const length = sqrt(slopeX * slopeX + slopeY * slopeY + 1);
			const lit = 0.5 + (0.5 * (slopeX * 0.5 + slopeY * 0.7 + 0.5)) / length;
			const sheen = max(0, (slopeX * 0.33 + slopeY * 0.45 + 0.83) / length) ** 42;
			const shadow = 0.62 + heights[at] * 4.5;
			const falloff = 0.5 + (0.55 * x) / width - (0.15 * y) / height;
			const grey = (0.035 + (0.36 * lit ** 3 + 0.85 * sheen) * shadow * falloff) ** 0.85 * 255;
			pixels.fill(grey, (y * width + x) * 3, (y * width + x + 1) * 3);
		}
	}
	return pixels;
}
