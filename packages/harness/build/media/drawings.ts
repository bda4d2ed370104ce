/** The colours are custom properties, so that the page's palette reaches into the drawings. */
type Ink = "accent" | "tone" | "deep" | "soft" | "blend" | "paper";

const round = (path: string) => path.replace(/\d+\.\d+/g, (number) => Number(number).toFixed(1));
const shape = (ink: Ink, path: string) => `<path style="fill:var(--art-${ink})" d="${round(path)}"/>`;
const line = (ink: Ink, path: string, width = 1.5) =>
	`<path style="stroke:var(--art-${ink})" fill="none" stroke-width="${width}" d="${round(path)}"/>`;
const oval = (x: number, y: number, rx: number, ry = rx) =>
	`M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0`;
const arch = (x: number, y: number, radius: number) =>
	`M${x - radius} 1000V${y}a${radius} ${radius} 0 0 1 ${radius * 2} 0V1000`;
const ground = (ink: Ink, top = 0) => shape(ink, `M0 ${top}H800V1000H0`);
const times = (count: number, draw: (index: number) => string) =>
	Array.from({ length: count }, (_, index) => draw(index)).join("");
const turned = (x: number, y: number, degrees: number, content: string) =>
	`<g transform="${round(`translate(${x} ${y}) rotate(${degrees})`)}">${content}</g>`;

const slope = (y: number, lift: number) => `M0 ${y}C220 ${y - lift} 420 ${y + lift * 0.9} 800 ${y - lift * 0.45}`;
const hill = (ink: Ink, y: number, lift: number) => shape(ink, `${slope(y, lift)}V1000H0`);
const swell = (y: number, shift: number) => `M${-400 + shift} ${y}q100 -44 200 0${"t200 0".repeat(6)}`;
const leaf = (ink: Ink, size: number) =>
	shape(
		ink,
		`M0 0C${size * 0.3} ${-size * 0.27} ${size * 0.7} ${-size * 0.2} ${size} 0C${size * 0.7} ${size * 0.2} ${size * 0.3} ${size * 0.27} 0 0`,
	) + line("deep", `M0 0H${size * 0.78}`, 2);

const DRAWINGS: Record<string, string[]> = {
	hills: [
		ground("soft"),
		times(7, (i) => line("paper", oval(470, 400, 175 + i * 42))),
		shape("accent", oval(470, 400, 135)),
		hill("tone", 560, 170),
		hill("blend", 640, -150),
		times(7, (i) => line("soft", slope(662 + i * 22, -150 + i * 12))),
		hill("accent", 790, 170),
		hill("deep", 860, -130),
		times(6, (i) => line("blend", slope(884 + i * 24, -130 + i * 10))),
	],
	sprig: [
		ground("deep"),
		shape("accent", oval(400, 480, 290)),
		line("soft", oval(400, 480, 325)),
		line("soft", "M370 1000Q385 600 430 270", 5),
		times(10, (i) =>
			turned(
				376 + i * 3.4 + i * i * 0.2,
				880 - i * 60,
				i % 2 ? -32 - i * 2 : -146 + i * 2,
				leaf(i % 3 ? "soft" : "tone", 300 - i * 13),
			),
		),
		turned(428, 290, -82, leaf("paper", 170)),
	],
	arches: [
		ground("tone"),
		times(4, (i) => line("paper", arch(400, 470, 325 + i * 26))),
		shape("blend", arch(400, 470, 300)),
		shape("accent", arch(420, 490, 235)),
		shape("deep", arch(440, 510, 170)),
		shape("soft", arch(462, 530, 108)),
		shape("paper", oval(478, 560, 38)),
		times(5, (i) =>
			shape(i % 2 ? "soft" : "paper", `M${354 - i * 62} ${780 + i * 44}H${570 + i * 36}v44H${354 - i * 62}`),
		),
	],
	vessels: [
		ground("soft"),
		shape("paper", arch(500, 340, 200)),
		line("tone", "M500 140V760M300 400H700", 3),
		ground("blend", 760),
		shape("accent", "M160 840H640L800 930H260"),
		line("deep", "M280 400Q270 290 200 190M286 400Q310 300 370 250", 3),
		times(4, (i) => turned(272 - i * 21, 340 - i * 48, i % 2 ? -70 : -170, leaf("deep", 95))),
		turned(366, 254, -36, leaf("accent", 105)),
		shape(
			"deep",
			"M236 380H330C310 430 312 480 350 530C450 640 430 770 370 840H196C136 770 116 640 216 530C254 480 256 430 236 380",
		),
		times(5, (i) => line("tone", `M${152 + (i - 2) ** 2} ${645 + i * 16}q131 34 ${262 - 2 * (i - 2) ** 2} 0`)),
		shape("tone", oval(530, 712, 56) + oval(622, 722, 48)),
		shape("paper", "M430 730H720C716 810 670 858 625 872H525C480 858 434 810 430 730"),
		line("accent", "M436 762H714M441 778H709", 3),
	],
	waves: [
		ground("accent"),
		times(6, (i) => line("blend", oval(400, 450, 205 + i * 44), 2)),
		shape("paper", oval(400, 450, 165)),
		...(["tone", "soft", "blend", "accent", "deep"] as const).map(
			(ink, i) =>
				shape(ink, `${swell(520 + i * 92, i * 85)}V1000H0`) +
				times(2, (row) => line(i > 1 ? "soft" : "blend", swell(544 + i * 92 + row * 20, i * 85))),
		),
	],
	stones: [
		ground("blend"),
		shape("tone", oval(400, 440, 280)),
		ground("soft", 760),
		times(6, (i) => line("blend", oval(400, 875, 290 + i * 56, 38 + i * 13))),
		turned(400, 790, -2, shape("deep", oval(0, 0, 235, 98))),
		turned(385, 622, 5, shape("paper", oval(0, 0, 178, 74))),
		turned(412, 486, -7, shape("accent", oval(0, 0, 124, 64))),
		turned(396, 376, 8, shape("deep", oval(0, 0, 72, 48))),
	],
};

/** One SVG file with a symbol for each drawing. */
export function drawings(): string {
	const symbols = Object.entries(DRAWINGS).map(
		([id, parts]) =>
			`<symbol id="${id}" viewBox="0 0 800 1000" preserveAspectRatio="xMidYMid slice">${parts.join("")}</symbol>\n`,
	);
	return `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols.join("")}</svg>\n`;
}
