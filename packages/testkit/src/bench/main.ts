import { removeScratch } from "../scratch.ts";
import { meter } from "./meter.ts";
import { fillIn } from "./page.ts";
import { speed } from "./speed.ts";
import { tokens } from "./tokens.ts";

const PARTS: Record<string, () => Promise<string>> = { tokens, meter, speed };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((name) => !Object.hasOwn(PARTS, name))) {
	console.error(`Usage: pnpm bench [${Object.keys(PARTS).join("] [")}]`);
	console.error("Measures lpi beside stock pi, and writes the figures into docs/benchmarks.md.");
	process.exit(2);
}

try {
	for (const name of chosen) {
		console.error(`Measuring ${name}…`);
		const figures = await PARTS[name]();
		console.log(`${figures}\n`);
		fillIn(name, figures);
	}
} finally {
	removeScratch();
}
