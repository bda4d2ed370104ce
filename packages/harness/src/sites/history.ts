import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { whileLocked } from "../shared/disk/locked-file.ts";
import { Failure } from "../shared/run/endings.ts";
import { readText } from "../shared/text.ts";
import type { Picks } from "./start/axes.ts";
import { showPicks } from "./start/picks.ts";

export interface Design {
	starter: string;
	picks: Picks;
	/** The agent session that made the site, if one did. */
	session?: string;
	folder?: string;
}

const FORMAT = 1;
const HEADING = `# Design history (format ${FORMAT})

One line for each site: date, starter, picks, session and folder. \`lpi site new\` only appends, and repeats no line's picks.

`;

export const historyPath = (): string => join(getAgentDir(), "design-history.md");

const historyText = () => (existsSync(historyPath()) ? readText(historyPath()) : "");

/** The recorded designs, oldest first. Lines that hold no picks are the user's notes. */
export function readHistory(): Design[] {
	return historyText()
		.split("\n")
		.flatMap((line) => {
			const [, starter = "", picked = "", session, ...folder] = line.split("|").map((cell) => cell.trim());
			const pairs = [...picked.toLowerCase().matchAll(/(\w+)\s*=\s*([\w-]+)/g)].map(([, axis, choice]) => [
				axis,
				choice,
			]);
			if (pairs.length === 0) return [];
			const path = folder.length > 0 ? unescapePath(folder.join("|")) : undefined;
			return { starter: starter.toLowerCase(), picks: Object.fromEntries(pairs), session, folder: path };
		});
}

const escapePath = (path: string) => path.replace(/[%|\r\n]|\s$/g, encodeURIComponent);
const unescapePath = (text: string) => text.replace(/%(25|7C|0D|0A|20|09)/g, decodeURIComponent);

export function appendDesign({ starter, picks, session = "-", folder = "" }: Design): void {
	const text = historyText();
	const lead = text === "" ? HEADING : text.endsWith("\n") ? "" : "\n";
	const cells = [new Date().toISOString().slice(0, 10), starter, showPicks(picks), session, escapePath(folder)];
	appendFileSync(historyPath(), `${lead}- ${cells.join(" | ")}\n`);
}

/** Runs `work` while no other lpi can choose a design. */
export async function withHistory<Result>(work: (designs: Design[]) => Result): Promise<Result> {
	if (Number(historyText().match(/^# Design history \(format (\d+)\)/im)?.[1]) > FORMAT) {
		throw new Failure("usage", `${historyPath()} was written by a newer lpi. Update lpi to use it.`);
	}
	return whileLocked(historyPath(), () => work(readHistory()));
}
