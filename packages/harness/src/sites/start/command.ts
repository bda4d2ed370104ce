import { resolve } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { historyPath, withHistory } from "../history.ts";
import { checkCommand, inFolder } from "../shell.ts";
import { parse } from "../usage.ts";
import { choosePicks, createSite } from "./create.ts";
import { askedPicks, showPicks } from "./picks.ts";
import { STARTERS } from "./starters.ts";

/** One option for each axis of any starter. */
export const PICK_OPTIONS = Object.fromEntries(
	Object.values(STARTERS).flatMap(({ axes }) => Object.keys(axes).map((axis) => [axis, { type: "string" as const }])),
);

export async function run(argv: string[]): Promise<number> {
	const { values, positionals } = parse(argv, { ...PICK_OPTIONS, "dry-run": { type: "boolean" } }, 2);
	const { "dry-run": dryRun, ...options } = values;
	const [name = "", folder = "."] = positionals;
	const starter = name.toLowerCase();
	if (!Object.hasOwn(STARTERS, starter)) {
		throw new Failure("usage", `Name a starter: lpi site new ${Object.keys(STARTERS).join("|")} [FOLDER]`);
	}
	const asked = askedPicks(STARTERS[starter].axes, options);
	if (dryRun) {
		console.log(
			`Not in ${historyPath()} yet: ${showPicks(await withHistory((history) => choosePicks(starter, asked, history)))}`,
		);
		return 0;
	}
	const picks = await createSite(starter, resolve(folder), asked);
	const words =
		starter === "scrub" ? "Give it a film with `lpi site setup-scrub`" : "Replace all the sample text in index.html";
	console.log(`Created the ${starter} site in ${resolve(folder)}
Picks, set in src/tokens.css and added to design-history.md: ${showPicks(picks)}
1. ${inFolder(folder, "npm install")}
2. ${words}.
3. ${checkCommand(folder)}`);
	return 0;
}
