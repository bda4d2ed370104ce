import { Type } from "typebox";
import { group, list } from "../fields.ts";

const seconds = (description: string, value: number) =>
	Type.Number({ description, default: value, exclusiveMinimum: 0, maximum: 86_400 });

export const shellSettings = {
	shell: group("When a command moves to the background.", {
		limit: seconds("Seconds after which any command does.", 120),
		quiet: seconds("Seconds of silence after which a command that says it is serving does.", 10),
	}),
	permissions: group("Rules for commands and files, such as `git push` or `write(~/notes/**)`.", {
		allow: list("What runs without a question."),
		ask: list("What needs a yes, and is denied when nobody can give one."),
		block: list("What never runs."),
	}),
	undo: group("Snapshots of the work tree.", {
		keep: Type.Integer({ description: "How many snapshots are kept for a project.", default: 30, minimum: 2 }),
		maxFiles: Type.Integer({
			description: "Undo is off in a project with more files than this, ignored ones aside.",
			default: 100_000,
			minimum: 1,
		}),
		maxMegabytes: Type.Number({
			description: "Undo is off when a snapshot would have to store more new data than this.",
			default: 500,
			exclusiveMinimum: 0,
		}),
	}),
};
