import { Marked } from "@earendil-works/pi-tui";

interface Order {
	task: string;
	name: string;
	/** Empty for a new file. */
	original: string;
	/** What was wrong with the last try. */
	failure?: string;
}

export function askForFile({ task, name, original, failure }: Order): string {
	const fence = "`".repeat(Math.max(2, ...(original.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
	return [
		task,
		original && `${name} now holds:\n${fence}\n${original.trimEnd()}\n${fence}`,
		failure && `An earlier try failed: ${failure}`,
		`Reply with the whole ${original ? "changed" : "new"} file ${name} in one code block.`,
	]
		.filter(Boolean)
		.join("\n\n");
}

const FENCE = /^ {0,3}(?:```|~~~)/gm;
const COMMANDS = /^(?:bash|sh|shell|console|zsh)$/i;

/** The text of each whole code block. One that was cut off, or that an inner block's fence has ended, is left out. */
function blocksOf(reply: string, name: string): string[] {
	return new Marked().lexer(reply).flatMap((token) => {
		if (token.type !== "code" || (COMMANDS.test(token.lang ?? "") && !/\.(?:ba|z)?sh$/.test(name))) return [];
		const [outer, inner] = [token.raw, token.text].map((text: string) => text.match(FENCE)?.length ?? 0);
		return outer === inner + 2 && inner % 2 === 0 && token.text.trim() ? [`${token.text.trimEnd()}\n`] : [];
	});
}

const isTitled = (text: string, name: string): boolean =>
	text
		.split("\n", 1)[0]
		.replace(/^(?:#|\/\/) */, "")
		.trim() === name;

/** Models put the file's name on a block's first line, which breaks data files. */
const untitled = (block: string, name: string): string =>
	isTitled(block, name) ? block.slice(block.indexOf("\n") + 1) : block;

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu));

/**
 * The file's new text in a reply, or what is wrong with the reply. A model that copies a file drops parts of it, so a
 * word may vanish from the file only if it is in `mentioned`.
 */
export function fileInReply(
	reply: string,
	{ name, original }: Pick<Order, "name" | "original">,
	mentioned: string,
): { content: string } | { failure: string } {
	const blocks = blocksOf(reply, name).map((block) => (isTitled(original, name) ? block : untitled(block, name)));
	const changed = blocks.filter((block) => block.trim() !== original.trim());
	const lostIn = (block: string) => [...wordsOf(original).difference(wordsOf(`${block} ${mentioned}`))];
	const content = changed.find((block) => lostIn(block).length === 0);
	if (content) return { content };
	if (changed.length > 0) return { failure: `it left out ${lostIn(changed[0]).slice(0, 3).join(", ")}.` };
	return { failure: blocks.length > 0 ? "it changed nothing." : "it had no whole code block." };
}
