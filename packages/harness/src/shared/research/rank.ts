import { stemmer } from "stemmer";

const COMMON = new Set(
	"a about an and are as at be been by can did do does for from had has have how i in is it its me my of on or our s that the their there this to was we were what when where which who why will with you your".split(
		" ",
	),
);

const LETTERS = "a-z0-9\\u00df-\\u1fff\\uac00-\\ud7af";
/** Chinese and Japanese, which have no spaces to find words by. */
const UNSPACED = "\\u3040-\\u30ff\\u3400-\\u9fff";
const REST_OF_WORD = `[${LETTERS}]*(?:(?<=\\d)\\.\\d+)*`;
const WORD = new RegExp(`[${UNSPACED}]+|[${LETTERS}]${REST_OF_WORD}`, "g");
const IS_LETTER = new RegExp(`[${LETTERS}]`);
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);

/** Lower case, without accents and without the commas inside numbers. */
function fold(text: string): string {
	if (!/[^ -~]|,\d/.test(text)) return text.toLowerCase();
	const bare = /[\u0300-\u03ff\u00c0-\u024f\ufb00-\uff5e]/.test(text)
		? text
				.normalize("NFKD")
				.replace(/[\u0300-\u036f]/g, "")
				.normalize()
		: text;
	return bare.toLowerCase().replace(/(\d),(?=\d{3}\b)/g, "$1");
}

const pairsOf = (run: string) => Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));

/** The stems of a text's telling words, in order. */
export function termsOf(text: string): string[] {
	const words = fold(text).match(WORD) ?? [];
	const telling = words.filter((word) => !COMMON.has(word));
	return (telling.length > 0 ? telling : words).flatMap((word) =>
		IS_UNSPACED.test(word) ? pairsOf(word) : stemmer(word),
	);
}

/** Finds the words that may have one of these stems. Stemming changes at most the last two letters that it keeps. */
function finder(terms: string[]): RegExp {
	const choices = terms.map((term) => {
		if (IS_UNSPACED.test(term)) return term;
		const start = term.length > 3 ? term.slice(0, Math.max(3, term.length - 2)) : term.replace(/(?<=.)[ie]$/, "");
		return start.replaceAll(".", "\\.") + REST_OF_WORD;
	});
	return new RegExp(choices.join("|"), "g");
}

interface Ranked<Item> {
	item: Item;
	score: number;
}

/**
 * The items that share a word with the query, best first by BM25, and in their own order on a tie. It scans for the
 * query's words and builds no index: each set of items is searched about once, and a scan is the quicker for that.
 */
export function rank<Item>(query: string, items: Item[], textOf: (item: Item) => string): Ranked<Item>[] {
	const terms = [...new Set(termsOf(query))].slice(0, 64);
	if (terms.length === 0) return [];
	const pattern = finder(terms);
	const termOf = new Map<string, number>();
	const holders = terms.map(() => 0);
	const found: { item: Item; length: number; counts: number[] }[] = [];
	let totalLength = 0;
	for (const item of items) {
		const text = fold(textOf(item));
		totalLength += text.length;
		let counts: number[] | undefined;
		for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
			const [word] = match;
			if (IS_UNSPACED.test(word)) pattern.lastIndex = match.index + 1;
			else if (IS_LETTER.test(text.charAt(match.index - 1))) continue;
			const term = termOf.get(word) ?? terms.indexOf(stemmer(word));
			termOf.set(word, term);
			if (term < 0) continue;
			counts ??= terms.map(() => 0);
			if (counts[term]++ === 0) holders[term]++;
		}
		if (counts) found.push({ item, length: text.length, counts });
	}
	const rarity = holders.map((count) => Math.log(1 + (items.length - count + 0.5) / (count + 0.5)));
	return found
		.map(({ item, length, counts }) => {
			const damping = 1.2 * (0.25 + (0.75 * length * items.length) / totalLength);
			const score = counts.reduce((sum, count, term) => sum + (rarity[term] * count) / (count + damping), 0);
			// Many of the query's words count for more than one of them many times.
			return { item, score: score * Math.sqrt(counts.filter(Boolean).length) };
		})
		.sort((a, b) => b.score - a.score);
}
