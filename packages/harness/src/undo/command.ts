import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, messageOf } from "../shared/run/endings.ts";
import { loadSettings } from "../shared/settings/load.ts";
import type { Limits } from "../shared/snapshots/capture.ts";
import type { Store } from "../shared/snapshots/git.ts";
import { storeOf } from "../shared/snapshots/index.ts";
import { plural } from "../shared/text.ts";
import { stepsOf } from "./history.ts";
import { type Undone, undoSteps } from "./steps.ts";

const HELP = `Usage: lpi undo [N] [--list]

Puts the files that the last prompt changed back as they were, whether a tool or a command changed them.
An undo is a step too: run it again to take it back.

  N       Go back to before step N of the list
  --list  Show the steps, newest first`;

const VERBS = { added: "brought back", modified: "restored", deleted: "removed" };
const MOST_SHOWN = 20;

const some = (lines: string[]): string[] =>
	lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), `  and ${lines.length - MOST_SHOWN} more`] : lines;

function describe({ step, changes, editedSince, blocked }: Undone, root: string): string {
	const edited = new Set(editedSince);
	const lines = changes
		.toSorted((a, b) => Number(edited.has(b.path)) - Number(edited.has(a.path)))
		.map(({ path, status }) => `  ${VERBS[status]} ${path}${edited.has(path) ? " (it had later edits too)" : ""}`);
	return [
		`${plural(changes.length, "file")} in ${root} went back to before ${step.label}:`,
		...some(lines),
		...some(blocked.map((path) => `  could not restore ${path}: move away what is in its place`)),
		"Undo again to take this back.",
	].join("\n");
}

function list(store: Store): string {
	const time = (at: number) => new Date(at).toLocaleString("sv").slice(0, 16);
	const lines = stepsOf(store).map(({ at, label }, index) => `${String(index + 1).padStart(2)}  ${time(at)}  ${label}`);
	return lines.join("\n") || `lpi has changed nothing in ${store.root}.`;
}

function parse(args: string[]) {
	try {
		const options = { list: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
		const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
		const word = positionals.join(" ");
		if (!/^([1-9]\d*|list|)$/.test(word)) throw new Error(`"${word}" is not the number of a step.`);
		return { help: values.help, list: values.list || word === "list", count: Number(word) || undefined };
	} catch (error) {
		throw new Failure("usage", `${messageOf(error).split(". ")[0].replace(/\.$/, "")}. See lpi undo --help.`);
	}
}

/** What both `lpi undo` and `/undo` do. */
export async function perform(
	args: string[],
	store: Store,
	limits: Limits,
): Promise<{ text: string; undone?: Undone }> {
	const request = parse(args);
	if (request.help) return { text: HELP };
	if (request.list) return { text: list(store) };
	const undone = await undoSteps(store, limits, request.count);
	return { text: describe(undone, store.root), undone };
}

/** The nearest folder, from this one up, in which lpi has worked. */
function nearestStore(folder: string): Store | undefined {
	const store = storeOf(folder);
	if (stepsOf(store).length > 0) return store;
	// A repository is a project of its own, whatever lies above it.
	return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : nearestStore(dirname(folder));
}

export async function run(argv: string[]): Promise<number> {
	const store = nearestStore(realpathSync(process.cwd())) ?? storeOf(process.cwd());
	const { text, undone } = await perform(argv, store, loadSettings(store.root).settings.undo);
	console.log(text);
	return undone?.blocked.length ? 1 : 0;
}
