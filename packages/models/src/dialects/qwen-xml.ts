import { type Dialect, matchAt } from "./dialect.ts";

const PARAMETER = /\s*<parameter(?:=| name=)"?([\w.-]+)"?>/y;
const CALL_END = /\s*<\/(?:function|invoke|tool_call)>/y;
const TAG = /<(?:function=|invoke )|<\/(?:function|invoke)>|<\/parameter>|^<parameter=/gm;
const AFTER_VALUE = /\s*(?:<parameter[= ]|<\/(?:function|invoke|tool_call)>)/y;
const BEFORE_NEXT_CALL = /\s*(?:<\/tool_call>|<function=|$)/y;

/** Where a value ends. It may hold whole calls of its own, as a file about this format does, or lack its end tag. */
function endOfValue(text: string, start: number): { end: number; next: number } | undefined {
	let depth = 0;
	for (let tag = matchAt(TAG, text, start); tag; tag = TAG.exec(text)) {
		const [end, next] = [tag.index, tag.index + tag[0].length];
		if (/^<[fi]/.test(tag[0])) depth++;
		else if (depth > 0) depth -= /^<\/[fi]/.test(tag[0]) ? 1 : 0;
		else if (tag[0] === "</parameter>") {
			if (matchAt(AFTER_VALUE, text, next)) return { end, next };
		} else if (tag[0] === "<parameter=" || matchAt(BEFORE_NEXT_CALL, text, next)) return { end, next: end };
	}
}

/** Qwen3-Coder and Qwen3.5 on: `<tool_call><function=read><parameter=path>a</parameter></function></tool_call>`. */
export const qwenXml: Dialect = {
	opening:
		/(?:<(?:tool_call|function_calls)>\s*)?<(?:function=|function name=|invoke name=)"?([\w.-]+)"?>(?=\s*(?:<[p/]|$(?!\s*\S)))/,
	parse(text, start, [, name]) {
		const args = new Map<string, string>();
		for (let at = start; ;) {
			const end = matchAt(CALL_END, text, at);
			if (end) return { calls: [{ name, args: Object.fromEntries(args) }], end: at + end[0].length };
			const parameter = matchAt(PARAMETER, text, at);
			const value = parameter && endOfValue(text, at + parameter[0].length);
			if (!value || args.has(parameter[1])) return;
			// The template puts each value on lines of its own.
			args.set(parameter[1], text.slice(at + parameter[0].length, value.end).replace(/^\r?\n|\r?\n$/g, ""));
			at = value.next;
		}
	},
};
