import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { Failure } from "../shared/run/endings.ts";
import type { Axes } from "./start/axes.ts";
import { STARTERS } from "./start/starters.ts";

/** Parses a subcommand's arguments, of which at most `most` stand alone. */
export function parse<Options extends ParseArgsOptionsConfig>(args: string[], options: Options, most: number) {
	const parsed = parseArgs({ args, options, allowPositionals: true });
	const extra = parsed.positionals[most];
	if (extra !== undefined) throw new Failure("usage", `"${extra}" is one argument too many. See: lpi site --help`);
	return parsed;
}

const picks = (axes: Axes) =>
	Object.entries(axes)
		.map(([axis, choices]) => `  --${axis.padEnd(9)}${Object.keys(choices).join(", ")}`)
		.join("\n");

export const help = (): string => `Usage:
  lpi site new STARTER [FOLDER] [PICKS] [--dry-run]
      Copy a starter. Picks left out are chosen so that no design in design-history.md repeats.
  lpi site check [FOLDER]
      Build the site and test it in Chromium. Exit code 3 means that it has faults.
  lpi site setup-scrub VIDEO [FOLDER] [PICKS] [--frames N]
      Turn a video into the frames of a scrub site, which is created if it is not there.
  lpi site enhance-video VIDEO [OUTPUT] [--scale 1|2|3|4] [--smooth]
      Upscale with Real-ESRGAN (default: 2 times); --smooth doubles the frame rate with RIFE.

Starters:
${Object.entries(STARTERS)
	.map(([name, { about }]) => `  ${name.padEnd(11)}${about}`)
	.join("\n")}

Picks of editorial:
${picks(STARTERS.editorial.axes)}

Picks of the others:
${picks(STARTERS.webgl.axes)}`;
