const [LOWER, UPPER, DIGIT, SPACE, NEWLINE, MARK, WIDE] = [0, 1, 2, 3, 4, 5, 6];

function kindOf(char: string): number {
	if (/[a-z]/.test(char)) return LOWER;
	if (/[A-Z]/.test(char)) return UPPER;
	if (/[ \t]/.test(char)) return SPACE;
	if (/[\r\n]/.test(char)) return NEWLINE;
	// A control character is a token by itself, as a digit is.
	return /[!-/:-~]/.test(char) ? MARK : DIGIT;
}

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const KINDS = ASCII.map(kindOf);
const VOWELS = ASCII.map((char) => /[aeiouy]/i.test(char));

/** Tokens for one UTF-16 unit outside ASCII, by the last code of each range of scripts. */
const SCRIPTS: [last: number, tokens: number][] = [
	[0x036f, 1], // accented Latin, which also splits its word
	[0x03ff, 1.1], // Greek
	[0x052f, 0.45], // Cyrillic
	[0x06ff, 0.7], // Armenian, Hebrew, Arabic
	[0x2fff, 1.1], // Indic scripts, Thai, symbols, box drawing
	[0x30ff, 0.8], // kana
	[0xd7ff, 1.1], // Chinese characters, Hangul
	[0xffff, 1], // half an emoji, or a byte that was not text
];

/**
 * Walks `text` until it would pass `limit` tokens. A tokenizer's work is guessed from the shape of the text, since
 * characters per token run from five in prose to one in digits. The weights are fitted to Qwen3's tokenizer.
 */
function scan(text: string, limit: number): { tokens: number; end: number } {
	let tokens = 0;
	let before = NEWLINE;
	let run = 0;
	let consonants = 0;
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		const repeated = code === text.charCodeAt(at - 1);
		const kind = code < 128 ? KINDS[code] : WIDE;
		const goesOn = kind === before || (kind === LOWER && before === UPPER);
		const lastRun = run;
		run = goesOn ? run + 1 : 1;
		consonants = kind > UPPER || VOWELS[code] ? 0 : before > UPPER ? 1 : consonants + 1;
		let cost = 1;
		if (kind === LOWER || kind === UPPER) {
			if (goesOn) cost = repeated && run > 3 ? 0.2 : run > 12 ? 0.66 : kind === UPPER ? 0.25 : run > 6 ? 0.15 : 0;
			// One mark before a word is often part of its token.
			else if (before === MARK && lastRun === 1) cost = 0.35;
			// Letter case that changes at every step is base64, not camelCase.
			else if (before === LOWER && lastRun <= 2) cost = 1.5;
			// Words have few consonants in a row; hashes and minified names have many.
			if (consonants > 2 && run <= 12) cost += 0.4;
		} else if (kind === DIGIT) cost = before === SPACE ? 2 : 1;
		else if (kind === SPACE) cost = run === 2 ? 1 : run > 2 ? 0.03 : code === 9 ? 0.7 : 0;
		else if (kind === NEWLINE) cost = goesOn ? 0.15 : before === MARK ? 0.1 : 1;
		else if (kind === MARK) cost = !goesOn ? 1 : run <= 3 ? 0.2 : repeated ? 0.1 : 0.75;
		else cost = (SCRIPTS.find(([last]) => code <= last)?.[1] ?? 1) * (repeated && code < 0x3000 ? 0.3 : 1);
		if (tokens + cost > limit) return { tokens, end: at };
		tokens += cost;
		before = kind;
	}
	return { tokens, end: text.length };
}

export const estimateTokens = (text: string): number => scan(text, Number.POSITIVE_INFINITY).tokens;

/** The longest start of `text` that is estimated at no more than `tokens`, in whole characters. */
export const clipToTokens = (text: string, tokens: number): string =>
	text.slice(0, scan(text, tokens).end).replace(/[\ud800-\udbff]$/, "");
