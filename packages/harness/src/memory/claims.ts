import { withoutLinks } from "../shared/research/pages.ts";
import { termsOf } from "../shared/research/rank.ts";

const isNumber = (term: string) => /^\d/.test(term);
const isYear = (term: string) => /^(?:1[5-9]|20)\d\d$/.test(term);
/** The most characters that an ellipsis in a quote may stand for. */
const ELLIPSIS = 400;
const NEGATION = /\b(?:not|no|never|cannot)\b|n['’]t\b/gi;

const numbersIn = (text: string) =>
	(text.replace(/(?<=\d),(?=\d{3}\b)/g, "").match(/(?:(?<![\w)])[-−])?\d+(?:\.\d+)*/g) ?? []).map((number) =>
		number.replace("−", "-"),
	);

const wordsOf = (claim: string) =>
	termsOf(claim.replace(NEGATION, " ").replace(/(\d)([a-z])/gi, "$1 $2")).filter((term) => !isNumber(term));

function partsOf({ claim, words }: { claim: string; words: string[] }) {
	const names = termsOf((claim.match(/\p{Lu}[\p{L}\d]*/gu) ?? []).join(" ").replace(/^(?:The|An?|In|Its?)\b/, ""));
	const models = (claim.match(/\b(?!(?:The|In|On|By|About)\b)[a-z]?\p{Lu}\p{L}*[ -]?v?\d[\d.]*\b/gu) ?? [])
		.join()
		.toLowerCase();
	return { words, names, models, numbers: numbersIn(claim), negated: (claim.match(NEGATION)?.length ?? 0) % 2 === 1 };
}

function inOrderWithin(few: string[], many: string[]): boolean {
	let at = 0;
	for (const word of many) if (word === few[at]) at++;
	return at === few.length;
}

const within = (few: string[], many: string[]) => few.every((item) => many.includes(item));

/**
 * How two claims stand to each other, by their words alone. It errs towards "apart": false corroboration is worse than
 * none, and the model can link what this misses.
 */
export function relate(first: string, second: string): "agree" | "conflict" | "apart" {
	const [shorter, longer] = [first, second]
		.map((claim) => ({ claim, words: wordsOf(claim) }))
		.sort((one, other) => one.words.length - other.words.length);
	const shared = shorter.words.filter((word) => longer.words.includes(word)).length;
	if (shared < longer.words.length * 0.6 || shared === 0) return "apart";
	const [a, b] = [partsOf(shorter), partsOf(longer)];
	// A number right after a name is part of it: "Node 20" is not "Node 22".
	const sameSubject = within(a.names, b.words) && within(b.names, a.words) && a.models === b.models;
	if (!sameSubject) return "apart";
	const sameWords = inOrderWithin(a.words, b.words);
	const sameNumbers = a.numbers.join() === b.numbers.join();
	if (a.negated !== b.negated) return sameWords && sameNumbers ? "conflict" : "apart";
	if (sameNumbers) return sameWords && shared >= b.words.length * 0.8 ? "agree" : "apart";
	// "The spring tide" and "the neap tide" share most words, and are two things with a height each.
	if (!sameWords || within(a.numbers, b.numbers) || within(b.numbers, a.numbers)) return "apart";
	const [yearsA, yearsB] = [a, b].map(({ numbers }) => numbers.filter(isYear));
	const ofOtherYears = yearsA.length < a.numbers.length && yearsA.join() !== yearsB.join();
	return ofOtherYears && yearsA.length > 0 && yearsB.length > 0 ? "apart" : "conflict";
}

/** Only words, numbers and their signs, so that markup, quotation marks and line ends do not decide. */
const wording = (text: string) =>
	withoutLinks(text)
		.normalize("NFKC")
		.toLowerCase()
		.replace(/[\u00ad*`]/g, "")
		.replace(/(?<=^|\s)[-−](?=\d)/g, "minus ")
		.replace(/(?<=\d)[.,](?=\d)/g, "point")
		.replace(/[\s!-/:-@[-`{-~«»\u2000-\u206f\u3000-\u303f]+/g, " ")
		.trim();

/** Whether the page has these words in this order. An ellipsis may stand for a few lines. */
export function isQuoteOf(quote: string, page: string): boolean {
	const parts = quote
		.split(/\.{3}|…/)
		.map(wording)
		.filter(Boolean);
	// Chinese and Japanese have no spaces at which a quote could start or end.
	const edge = (char: string) => (/[\u3040-\u9fff]/.test(char) ? "" : " ");
	const words = ` ${wording(page)} `;
	/** Where the parts so far may have ended, in rising order. */
	let ends: number[] | undefined;
	for (const part of parts) {
		const sought = edge(part[0]) + part + edge(part.slice(-1));
		const next: number[] = [];
		let before = 0;
		for (let at = words.indexOf(sought); at >= 0; at = words.indexOf(sought, at + 1)) {
			while (ends && ends[before] < at - ELLIPSIS) before++;
			if (!ends || ends[before] <= at) next.push(at + sought.trimEnd().length);
		}
		if (next.length === 0) return false;
		ends = next;
	}
	return ends !== undefined;
}

/** Whether the quote has every number of the claim. */
export const numbersBacked = (claim: string, quote: string): boolean => within(numbersIn(claim), numbersIn(quote));
