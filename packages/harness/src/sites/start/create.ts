import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../../shared/run/endings.ts";
import { appendDesign, type Design, historyPath, withHistory } from "../history.ts";
import type { Picks } from "./axes.ts";
import { compose, type SiteFiles } from "./compose.ts";
import { propose, showPicks } from "./picks.ts";
import { STARTERS } from "./starters.ts";

/** The picks for a new site: those asked for, and for the other axes what the history has seen least. */
export function choosePicks(starter: string, asked: Picks, history: Design[]): Picks {
	const { axes } = STARTERS[starter];
	// Another starter's picks make another site, so they only steer the proposal.
	const earlier = history.map(({ starter: other, picks }) =>
		other === starter ? picks : { type: picks.type, palette: picks.palette },
	);
	const picks = propose(axes, asked, earlier);
	if (picks) return picks;
	const free = propose(axes, {}, earlier);
	const next = free ? `Change a pick or leave one out. Not used yet: ${showPicks(free)}` : "Use another starter.";
	throw new Failure("usage", `${historyPath()} already holds this combination, and a design may not repeat. ${next}`);
}

/** What already lies where the site's files and their folders would go. */
function inTheWay(folder: string, files: SiteFiles): string[] {
	const blocked = [...files.keys()].flatMap((path) => {
		const steps = path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
		return (
			steps.find((step) => {
				const found = lstatSync(join(folder, step), { throwIfNoEntry: false });
				return found && (step === path || !found.isDirectory());
			}) ?? []
		);
	});
	return [...new Set(blocked)];
}

/** Writes a starter into `folder` and records its picks. When it refuses, it has written nothing. */
export function createSite(starter: string, folder: string, asked: Picks): Promise<Picks> {
	return withHistory((history) => {
		const picks = choosePicks(starter, asked, history);
		const files = compose(starter, picks);
		const taken = inTheWay(folder, files);
		if (taken.length > 0) {
			const names = taken.slice(0, 3).join(", ") + (taken.length > 3 ? " and more" : "");
			throw new Failure(
				"usage",
				`${folder} already has ${names}, so nothing was written. Edit that site, or name a new folder: lpi site new ${starter} FOLDER`,
			);
		}
		if (!existsSync(join(folder, ".gitignore"))) files.set(".gitignore", "node_modules/\ndist/\n");
		for (const [path, content] of files) {
			mkdirSync(dirname(join(folder, path)), { recursive: true });
			writeFileSync(join(folder, path), content, { flag: "wx" });
		}
		appendDesign({ starter, picks, session: process.env.PI_SESSION_ID, folder });
		return picks;
	});
}
