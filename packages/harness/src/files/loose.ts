import type { Splice } from "./document.ts";
import { indentOf, type LinePair, reindent } from "./indent.ts";
import { isWordAt, occurrences, squeeze } from "./squeeze.ts";

export interface Edit {
	oldText: string;
	newText: string;
}

export const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** True when only indentation stands before `at` on its line. */
export function startsLine(text: string, at: number): boolean {
	let before = at - 1;
	while (text[before] === " " || text[before] === "\t") before--;
	return before < 0 || text[before] === "\n";
}

/** A line's indentation, and its text from `at` up to `limit` at most. */
function lineAt(text: string, at: number, limit = text.length): string {
	return indentOf(text.slice(lineStart(text, at), at)) + text.slice(at, limit).split("\n", 1)[0];
}

/** Blank lines that both texts have at one end only place the edit, and the file may not have them. */
function withoutMargins({ oldText, newText }: Edit): Edit {
	const [before, after] = [oldText.split("\n"), newText.split("\n")];
	const blank = (at: number) => before.at(at)?.trim() === "" && after.at(at)?.trim() === "";
	let [head, tail] = [0, 0];
	while (head + 1 < after.length && blank(head)) head++;
	while (head + tail + 1 < after.length && blank(-1 - tail)) tail++;
	const inner = (lines: string[]) => lines.slice(head, lines.length - tail).join("\n");
	return { oldText: inner(before), newText: inner(after) };
}

/** Matches that differ only in white space or in the shape of quotes and dashes, indented as the file is. */
export function looseMatches(text: string, edit: Edit): Splice[] {
	const { oldText, newText } = withoutMargins(edit);
	const [file, wanted] = [squeeze(text), squeeze(oldText)];
	const placeOf = (at: number) => [file.offsets[at], file.offsets[at + wanted.text.length - 1] + 1];
	const splitsNoWord = (at: number) => !placeOf(at).some((edge) => isWordAt(text, edge - 1) && isWordAt(text, edge));

	function pairsAt(at: number): LinePair[] {
		const pairs: LinePair[] = [];
		for (const [index, inEdit] of wanted.offsets.entries()) {
			const inFile = file.offsets[at + index];
			if (index === 0 || (wanted.text[index] !== " " && startsLine(oldText, inEdit) && startsLine(text, inFile))) {
				pairs.push({ given: lineAt(oldText, inEdit), actual: lineAt(text, inFile, placeOf(at)[1]) });
			}
		}
		return pairs;
	}

	return occurrences(file.text, wanted.text, splitsNoWord).map((at) => {
		let [start, end] = placeOf(at);
		let replacement = reindent(newText, pairsAt(at), text);
		if (startsLine(text, start)) start = lineStart(text, start);
		else replacement = replacement.slice(indentOf(replacement).length);
		const margin = oldText.slice(oldText.trimEnd().length);
		const restOfLine = /^[ \t]*(?:\n|$)/.exec(text.slice(end));
		if (restOfLine && margin.includes("\n")) end += restOfLine[0].length;
		else if (margin) replacement = replacement.trimEnd();
		return { start, end, text: replacement };
	});
}
