import type { SkillFile } from "./catalog.ts";

/** How many words one `*` stands for at most. */
const GAP = 6;

/** Words that may stand between a `^` phrase and the start of its clause. */
const LEAD_IN =
	"ok|okay|so|now|and|then|please|just|right|alright|well|hey|hi|lets|let us|time to|its time to|can you|could you|can we|could we|shall we|we can|we should|you can|i think|i want to|id like to|i need to|i want you to|i need you to|help me|go ahead and|go|also|first|next|finally|kindly|great|good|cool|thanks|would you|will you|id like you to|i would like you to|i would like to|we need to|we want to|wed like to|i have to|we have to|i should|ill|were|im|we are|i am|its|your task is to|your job is to|the task is to|the goal is to";

/** Words that may stand between a `$` phrase and the end of its clause. */
const TRAIL_OFF =
	"please|now|here|then|again|exactly|thanks|thank you|today|tonight|yesterday|last time|last night|last week|for now|for today|for tonight|for the day|for the night|for me|for tomorrow|for the week|for the weekend|there|ok|okay|shall we|last session|earlier|on friday";

const NEGATION = /(?:^| )(?:dont|not|never|no|without)(?: need to| want to| to| an?| any| the| yet| do)*$/;

/** The end of a line that an editor has wrapped in mid-sentence. */
const WRAPPED = /\r?\n(?<=[^\n]{50}\n)[ >]{0,8}(?=[a-z])/g;

/** Lower-case words and commas, each after one space. Scripts without spaces have a word for each character. */
function spaced(text: string): string {
	const plain = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
	const words = plain.match(/,|[\u3040-\u30ff\u3400-\u9fff]|[a-z0-9+#\u00c0-\u1fff\uac00-\ud7af]+/g) ?? [];
	return words.map((word) => ` ${word}`).join("");
}

/** What the user says, sentence by sentence. Attached files, code and quotations are only mentioned. */
export function sentencesOf(request: string): string[] {
	return request
		.trim()
		.replace(/^"([^"]*)"$/, "$1")
		.replace(/<(file|skill) name="[\s\S]*?(?:<\/\1>|$)|```[\s\S]*?(?:```|$)/g, "\n")
		.replace(/`[^`\n]*`|"[^"\n]*"|“[^“”\n]*”/g, " it ")
		.replace(WRAPPED, " ")
		.replace(/\s[-–—]+\s|[—()]/g, ",")
		.split(/[.!?;:](?=\s|$)|[\n。！？]/)
		.map((sentence) => `${spaced(sentence)} `);
}

const termsOf = (trigger: string) => trigger.replace(/^\s*\^+|\$\s*$/g, "").split(/\s+/);

/** A quick look for each term's first letters. Few triggers pass it, and only those need a pattern compiled. */
function mayMatch(sentence: string, trigger: string): boolean {
	return termsOf(trigger.toLowerCase()).every((term) =>
		term.split("|").some((choice) => sentence.includes(/^[a-z]{1,3}(?=[a-z-]|$)/.exec(choice)?.[0] ?? "")),
	);
}

function compile(trigger: string): RegExp | undefined {
	const terms = termsOf(trigger);
	const parts = terms.map((term) => {
		if (term === "*") return `(?:(?: ,)? [^ ,]+){0,${GAP}}(?: ,)?`;
		const choices = term.split("|").map(spaced).filter(Boolean);
		return choices.length > 0 ? `(?:${choices.join("|").replaceAll("+", "\\+")})s?` : "";
	});
	if (!parts.some((part) => part.endsWith("s?"))) return;
	const opening = /^\s*\^\^/.test(trigger) ? "^" : "(?:^| ,| and| then| so)";
	const start = /^\s*\^/.test(trigger) ? `${opening}(?: (?:${LEAD_IN})(?: ,)?){0,5}` : "";
	const end = /\$\s*$/.test(trigger) ? `(?: (?:${TRAIL_OFF})){0,5}(?= $| , | and | so | before | because )` : "(?= )";
	return new RegExp(start + parts.join("") + end, "g");
}

/**
 * The sentences that have a phrase: whole words in order, and not negated. `a|b` is either
 * word, `*` a few words or none, `^` the start of a clause, `^^` of the sentence, and `$` a clause's end.
 */
function matching(sentences: string[], trigger: string): string[] {
	const likely = sentences.filter((sentence) => mayMatch(sentence, trigger));
	const pattern = likely.length > 0 && compile(trigger);
	if (!pattern) return [];
	return likely.filter((sentence) =>
		[...sentence.matchAll(pattern)].some(({ index }) => !NEGATION.test(sentence.slice(Math.max(0, index - 40), index))),
	);
}

/** Whether a sentence has one of a skill's triggers, and none of its exceptions. */
export const isTriggered = (
	sentences: string[],
	{ triggers, unless }: Pick<SkillFile, "triggers" | "unless">,
): boolean =>
	triggers.some((trigger) =>
		matching(sentences, trigger).some((sentence) =>
			unless.every((phrase) => matching([sentence], phrase).length === 0),
		),
	);
