import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readText } from "@lpi/harness/shared/text";
import { writeFileSync } from "atomically";
import { slug } from "../run/execute.ts";
import { readRecords } from "../run/record.ts";
import { listed } from "../run/summary.ts";
import { type Subcommand, usage } from "../subcommand.ts";
import { EMPTY_NOTES, entryOf, NOTES_MARK } from "./entry.ts";

function notesIn(path: string): string {
	if (!existsSync(path)) return EMPTY_NOTES;
	const text = readText(path);
	const at = text.indexOf(`\n${NOTES_MARK}`);
	if (at < 0) throw usage(`${path} was not written by orn journal. Move it, or name another --journal-dir.`);
	return text.slice(at + 1 + NOTES_MARK.length);
}

export const journal: Subcommand = {
	name: "journal",
	help: `orn journal [options]    Writes one entry from the runs that share a label
  --label, -n <text>      (the last run's)
  --runs-dir <folder>     (runs)
  --journal-dir <folder>  (journal)`,
	async run(argv) {
		const { values } = parseArgs({
			args: argv,
			options: {
				label: { type: "string", short: "n" },
				"runs-dir": { type: "string", default: "runs" },
				"journal-dir": { type: "string", default: "journal" },
			},
		});
		const runsDir = resolve(values["runs-dir"]);
		const all = readRecords(runsDir);
		if (all.length === 0) throw usage(`${runsDir} holds no run. Make one with orn run, or name the --runs-dir.`);
		const label = values.label ?? all[all.length - 1].label;
		const records = all.filter((record) => record.label === label);
		if (records.length === 0) {
			throw usage(
				`No run has the label "${label}". There are: ${listed([...new Set(all.map((record) => record.label))])}.`,
			);
		}
		const path = join(resolve(values["journal-dir"]), `${records[0].timestamp.slice(0, 10)}-${slug(label)}.md`);
		writeFileSync(path, entryOf(records) + notesIn(path));
		console.log(path);
		return 0;
	},
};
