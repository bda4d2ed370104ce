import { projectFile } from "../shared/disk/project-file.ts";
import { statePath } from "../shared/paths.ts";
import { refuseSecrets } from "../shared/research/secrets.ts";
import { changeLines, readLines, type StoreFile } from "./store.ts";

export const SCOPES = ["user", "project"] as const;
export type Scope = (typeof SCOPES)[number];

const LONGEST = 1000;
const BULLET = /^\s*(?:[-*+•]|\d+[.)])(?:\s+|$)/;

export interface Note {
	scope: Scope;
	text: string;
	/** Its lines in the file, from `start` up to `end`. */
	start: number;
	end: number;
}

export const notesFile = (cwd: string, scope: Scope): StoreFile => ({
	path: scope === "user" ? statePath("MEMORY.md") : projectFile(cwd, "MEMORY.md"),
	header: (format) => `<!-- lpi memory, format ${format}. Each list item or paragraph is one note. -->`,
});

/** The list items and paragraphs of a Markdown file. Headings, rules and comments are for its reader. */
function parseNotes(lines: string[], scope: Scope): Note[] {
	const notes: Note[] = [];
	const lastClosed = lines.findLastIndex((line) => line.includes("-->"));
	let inComment = false;
	for (const [at, written] of lines.entries()) {
		const line = written.replaceAll("\u00a0", " ");
		// A comment that is never closed would hide every note that is added after it.
		const commented: boolean = inComment || (line.trimStart().startsWith("<!--") && at <= lastClosed);
		inComment = commented && !line.includes("-->");
		if (commented || /^\s*(?:#{1,6} .*|[-*_=]*)\s*$/.test(line)) continue;
		const last = notes.at(-1);
		if (last?.end === at && (!BULLET.test(line) || /^(?: {2}|\t)/.test(line))) {
			last.text += ` ${line.trim()}`;
			last.end++;
		} else notes.push({ scope, text: line.replace(BULLET, "").trim(), start: at, end: at + 1 });
	}
	return notes;
}

/** Oldest first. */
export const readNotes = (cwd: string, scope: Scope): Note[] => parseNotes(readLines(notesFile(cwd, scope)), scope);

const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");

/** The one note that holds these words. Throws if there is none, or more than one. */
export function noteWith(words: string, notes: Note[]): Note {
	const wanted = plain(words);
	const exact = notes.find((note) => plain(note.text) === wanted);
	const found = exact ? [exact] : notes.filter((note) => wanted && plain(note.text).includes(wanted));
	if (found.length === 1) return found[0];
	throw new Error(`${found.length} notes hold "${words}", so nothing was changed. Give the words of exactly one.`);
}

function without(lines: string[], words: string, scope: Scope): string[] {
	const { start, end } = noteWith(words, parseNotes(lines, scope));
	return lines.toSpliced(start, end - start);
}

/** Adds a note, in place of the one that holds `replaces`. False if it was there already. */
export async function saveNote(cwd: string, scope: Scope, note: string, replaces?: string): Promise<boolean> {
	const text = note.replace(BULLET, "").replace(/\s+/g, " ").trim();
	if (!text) throw new Error("Not saved: the note is empty.");
	if (text.length > LONGEST) throw new Error(`Not saved: a note holds at most ${LONGEST} characters. Shorten it.`);
	refuseSecrets(text);
	let isNew = false;
	await changeLines(notesFile(cwd, scope), (before) => {
		const lines = replaces ? without(before, replaces, scope) : before;
		const wanted = plain(text);
		isNew = !parseNotes(lines, scope).some((known) => plain(known.text) === wanted);
		return isNew ? [...lines, `- ${text}`] : lines;
	});
	return isNew;
}

export const forgetNote = (cwd: string, { scope, text }: Note): Promise<void> =>
	changeLines(notesFile(cwd, scope), (lines) => without(lines, text, scope));
