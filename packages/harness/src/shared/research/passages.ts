import type { Room } from "../window/room.ts";
import { LINK, withoutLinks } from "./pages.ts";
import { rank, termsOf } from "./rank.ts";

/** In characters. A window is two pieces, and slides by one. */
const PIECE = 360;
const ENDS = ["\n\n", "\n", ". ", "。", "},", ",", " "];
/** A window that scores less than this share of the best one is not worth its tokens. */
const WEAK = 0.25;
/** The best windows are ranked again, with this much more for each pair of the goal's words side by side. */
const [CANDIDATES, PHRASE] = [150, 0.25];

interface Piece {
	text: string;
	heading: string;
	/** The first row of the table that the piece starts in. */
	columns: string;
}

/** Where a text's sections start. A line in a code block that looks like a heading is a comment. */
function sectionsOf(text: string): { heading: string; start: number }[] {
	const sections = [{ heading: "", start: 0 }];
	let fence: string | undefined;
	for (const { 0: line, 1: ticks, index } of text.matchAll(/^#{1,6} .{1,150}|^[ >\d.-]{0,40}(`{3,})[^`\n]*$/gm)) {
		if (!ticks && !fence) sections.push({ heading: line, start: index });
		else if (ticks) fence = fence === ticks ? undefined : (fence ?? ticks);
	}
	return sections;
}

function firstPiece(text: string): string {
	if (text.length <= PIECE) return text;
	for (const end of ENDS) {
		const at = text.indexOf(end, PIECE * 0.6);
		if (at >= 0) return text.slice(0, at + end.length);
	}
	return text.replace(/(?<=.)[\ud800-\udbff]$/s, "");
}

/** Cuts a text, without loss, at the ends of sections, paragraphs, lines or sentences. */
export function piecesOf(text: string): Piece[] {
	const pieces: Piece[] = [];
	const sections = sectionsOf(text);
	for (const [at, { heading, start }] of sections.entries()) {
		const end = sections[at + 1]?.start ?? text.length;
		for (let from = start, columns = ""; from < end; from += pieces[pieces.length - 1].text.length) {
			const piece = firstPiece(text.slice(from, Math.min(end, from + PIECE * 2)));
			pieces.push({ text: piece, heading, columns: piece.startsWith("| ") ? columns : "" });
			columns = /^\| .*(?=\n\|-)/m.exec(text.slice(from, from + piece.length + 2))?.[0] ?? columns;
		}
	}
	return pieces;
}

/** An address takes as many tokens as a sentence, so only the links that the goal may lead to keep theirs. */
function withLinksFor(goal: string, text: string): string {
	if (/\b(?:links?|urls?|address(?:es)?|downloads?)\b/i.test(goal)) return text;
	const terms = termsOf(goal);
	const isWanted = (words: string) =>
		words.split(" ").length > 3 || termsOf(words).some((term) => terms.includes(term));
	return text.replace(LINK, (link, words) => (isWanted(words) ? link : words));
}

/** How many of the goal's neighbouring words are neighbours in the text too. */
function phrasesIn(goal: string, text: string): number {
	const [wanted, terms] = [termsOf(goal), ` ${termsOf(text).join(" ")} `];
	return wanted.slice(1).filter((term, at) => terms.includes(` ${wanted[at]} ${term} `)).length;
}

function join(chosen: Map<number, Piece>): string {
	let shownHeading = "";
	const parts = [...chosen]
		.sort(([a], [b]) => a - b)
		.map(([at, { text, heading, columns }]) => {
			const repeated = heading === shownHeading || text.startsWith(heading);
			shownHeading = heading;
			if (chosen.has(at - 1)) return text;
			return [at > 0 && "\n\n[…]", !repeated && heading, columns, text].filter(Boolean).join("\n");
		});
	return parts
		.join("")
		.replace(/\n{3,}/g, "\n\n")
		.trim();
}

/** The passages that best answer `goal`, in the text's order and within `tokens`. Empty when none has a word of it. */
export function passagesFor(goal: string, text: string, tokens: number, room: Pick<Room, "count" | "clip">): string {
	const pieces = piecesOf(text);
	const words = pieces.map((piece) => withoutLinks(piece.text));
	const windowAt = (at: number) => (pieces[at + 1]?.heading === pieces[at].heading ? [at, at + 1] : [at]);
	const wordsAt = (at: number) => [pieces[at].heading, ...windowAt(at).map((one) => words[one])].join(" ");
	const ranked = rank(goal, [...pieces.keys()], wordsAt)
		.slice(0, CANDIDATES)
		.map(({ item, score }) => ({ item, score: score * (1 + PHRASE * phrasesIn(goal, wordsAt(item))) }))
		.sort((a, b) => b.score - a.score);
	let chosen = new Map<number, Piece>();
	const seen = new Set<string>();
	for (const { item, score } of ranked) {
		if (score < ranked[0].score * WEAK) break;
		const fresh = windowAt(item).filter((at) => !seen.has(words[at]));
		const more = new Map(chosen);
		for (const at of fresh) more.set(at, { ...pieces[at], text: withLinksFor(goal, pieces[at].text) });
		if (room.count(join(more)) > tokens) break;
		chosen = more;
		for (const at of fresh) seen.add(words[at]);
	}
	if (chosen.size > 0 || ranked.length === 0) return join(chosen);
	const [best] = rank(goal, windowAt(ranked[0].item), (at) => words[at]);
	return room.clip(words[best?.item ?? ranked[0].item], tokens);
}
