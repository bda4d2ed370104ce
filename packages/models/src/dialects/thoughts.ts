import { scan } from "./scan.ts";

const OPENING =
	/^\s*(?:<think(?:ing)?>|\[THINK\]|<\|channel>thought|(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>)/;
const CLOSING = /<\/think(?:ing)?>|\[\/THINK\]|<channel\|>|<\|end\|>/g;
const FINAL_CHANNEL = /^\s*(?:<\|start\|>assistant)?<\|channel\|>(?:final|commentary)<\|message\|>/;
const END_TOKEN = /(?:<\|(?:im_end|return|end|endoftext|eot_id)\|>|<end_of_turn>|<turn\|>)$/;
const LONE_TAG = /^\s*<\/think>|\n<\/?think>$/;

/** The first closing tag that is neither quoted, inside a call, nor a word in a sentence. */
function closingOf(text: string, opened: boolean): RegExpExecArray | undefined {
	const firstOpening = text.search(/<think(?:ing)?>|\[THINK\]/);
	const tags = [...text.matchAll(CLOSING)].filter(({ 0: tag, index }) => {
		const closesPair = firstOpening >= 0 && firstOpening < index;
		const mentioned = /(?:[^.!?\s] |["'(])$/.test(text.slice(Math.max(0, index - 2), index));
		return opened || !(closesPair || mentioned || tag === "<|end|>");
	});
	if (tags.length === 0) return;
	const spans = scan(text).filter(({ kind }) => kind !== "broken");
	let next = 0;
	const free = tags.find(({ index }) => {
		while (spans[next]?.end <= index) next++;
		return !(spans[next]?.start <= index);
	});
	// A thought may leave a code fence open.
	return free ?? (opened ? tags[0] : undefined);
}

/** A thought in the middle of an answer starts a line or a sentence. */
const INNER = /(?<=^|[.!?:] ?)<think(?:ing)?>(?![ ,.…]|<\/think> \w)|<\/think(?:ing)?>/gm;

function withoutInner(text: string): { thoughts: string[]; answer: string } {
	const tags = [...text.matchAll(INNER)];
	const spans = tags.length > 1 ? scan(text) : [];
	const thoughts: string[] = [];
	let [answer, kept, next] = ["", 0, 0];
	let open: RegExpExecArray | undefined;
	for (const tag of tags) {
		while (spans[next]?.end <= tag.index) next++;
		if (spans[next]?.start <= tag.index) continue;
		if (tag[0][1] !== "/") open ??= tag;
		else if (open) {
			answer += text.slice(kept, open.index);
			thoughts.push(text.slice(open.index + open[0].length, tag.index).trim());
			[kept, open] = [tag.index + tag[0].length, undefined];
		}
	}
	return { thoughts, answer: answer + text.slice(kept) };
}

/**
 * Parts a reply from the thinking that the server left in it. Some templates put the opening tag in the prompt, so
 * that only the closing one shows. Undefined for a reply that has no such markup.
 */
export function splitThought(text: string): { thought: string; answer: string } | undefined {
	const opening = OPENING.exec(text)?.[0] ?? "";
	const body = text.slice(opening.length);
	const closing = closingOf(body, opening !== "");
	if (opening && !closing) return { thought: body.trim(), answer: "" };
	const rest = closing ? body.slice(closing.index + closing[0].length) : body;
	const inner = withoutInner(rest);
	const answer = inner.answer.replace(FINAL_CHANNEL, "").trimEnd().replace(END_TOKEN, "").replace(LONE_TAG, "").trim();
	const thought = [body.slice(0, closing?.index ?? 0), ...inner.thoughts].join("\n").trim();
	return answer === text.trim() ? undefined : { thought, answer };
}
