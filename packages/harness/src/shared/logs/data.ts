const SELECTS = /^(?:[efz]?grep|rg|ag|sed|awk|jq|yq|cut|sort|uniq|diff|sqlite3|psql|mysql|find|fd|ls|tree|xxd|od)$/;
const SHOWS = /^(?:z?cat|head|tail|nl|tac)$/;

/** What the shell does not read as syntax: the body of a here-document, a quoted string, an escaped character. */
const LITERAL = /(<<)-? *['"]?(\w+)['"]?([^\n]{0,500})\n.*?(?:^\s*\2$|(?!.))|'[^']*'|"(?:[^"\\]|\\.)*"|\\./gms;
/** Words that may stand before a program: keywords, variables, wrappers and their options. */
const LEADS = /^(?:do|then|else|if|time|sudo|env|command|xargs|timeout|nice|\w+=.*|-.*|\d+s?|\{\}|[!{]?)$/;
const INTO_FILE = /(?<![2-9])>(?!&)/;

function printsData(stage: string, position: number): boolean {
	const words = stage.split(/[\s(]+/);
	const start = words.findIndex((word) => !LEADS.test(word));
	const program = words[start]?.split("/").at(-1) ?? "";
	if (INTO_FILE.test(stage) || (program === "sed" && /\s(?:-[a-z]*i|--in-place)/i.test(stage))) return false;
	if (program === "git") return /\s(?:diff|show|log|grep|blame)\b/.test(stage);
	// After a pipe, `tail` and its like pass a log on.
	return (
		SELECTS.test(program) ||
		(SHOWS.test(program) && !stage.includes("<<") && (position === 0 || words.includes("xargs")))
	);
}

/** True when a command prints data that the model picked, in which a line that looks routine may be the point. */
export const asksForData = (command: string): boolean =>
	command
		.replace(LITERAL, (_all, opening = "", _word, rest = "") => (opening ? opening + rest : "_"))
		.split(/&&|\|\||[;\n]/)
		.some((pipeline) => pipeline.split("|").some(printsData));
