import { type Splice, withNewlines, withoutBom } from "./document.ts";
import { indentOf } from "./indent.ts";
import { type Edit, lineStart, looseMatches, startsLine } from "./loose.ts";
import { occurrences } from "./squeeze.ts";

/** What `cat -n`, `grep -n` and other agents' readers put before a line. */
const LINE_NUMBER = /^ {0,8}L?(\d+)(?:\t|→| ?[|│] ?|[:-]| {1,2}|$)/;

/** The edit without its line numbers, if every line of the old text has one and they count up. */
function withoutNumbers({ oldText, newText }: Edit): Edit | undefined {
	const lines = oldText.split("\n").filter((line) => line.trim());
	const numbers = lines.map((line) => Number(LINE_NUMBER.exec(line)?.[1]));
	if (!numbers.every((number, index) => number > (numbers[index - 1] ?? 0))) return;
	if (lines.length === 1 && /^ *\d+[ -](?![|│])/.test(lines[0])) return;
	const strip = (text: string) => text.replace(new RegExp(LINE_NUMBER, "gm"), "");
	const bare = strip(oldText);
	if (LINE_NUMBER.test(newText.replace(/^\n+/, ""))) return { oldText: bare, newText: strip(newText) };
	// A space after the colon may belong to the number, which only the new text can tell.
	return { oldText: indentOf(bare) === ` ${indentOf(newText)}` ? bare.replace(/^ /gm, "") : bare, newText };
}

/** An exact match that starts inside a deeper indentation would leave the new lines after it too shallow. */
function isTooShallow(text: string, at: number, { oldText, newText }: Edit): boolean {
	const indent = indentOf(oldText);
	const deeper = indent !== "" && at > lineStart(text, at) && startsLine(text, at);
	return (
		deeper &&
		!oldText.trimEnd().includes("\n") &&
		newText.split("\n").some((line, index) => index > 0 && line.trim() && indentOf(line) === indent)
	);
}

function matches(text: string, edit: Edit): Splice[] {
	const exact = occurrences(text, edit.oldText);
	if (exact.length === 0 || (exact.length === 1 && isTooShallow(text, exact[0], edit))) return looseMatches(text, edit);
	return exact.map((start) => ({ start, end: start + edit.oldText.length, text: edit.newText }));
}

/** The first few places where the edit could apply, by the strictest reading that finds any. */
export function findEdit(text: string, given: Edit): Splice[] {
	const edit = { oldText: withNewlines(withoutBom(given.oldText)), newText: withNewlines(withoutBom(given.newText)) };
	if (!edit.oldText && !text) return [{ start: 0, end: 0, text: edit.newText }];
	const found = matches(text, edit);
	const unnumbered = found.length === 0 && withoutNumbers(edit);
	// A number that is part of the text, such as a key, must not be taken for a line's and so match another line.
	return unnumbered ? looseMatches(text, unnumbered).filter(({ start }) => start === lineStart(text, start)) : found;
}
