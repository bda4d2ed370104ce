import { type Dialect, matchAt } from "./dialect.ts";

const KEY = /\s*<arg_key>\s*([\w.-]+)\s*<\/arg_key>\s*<arg_value>/y;
const VALUE_END = /<\/arg_value>(?=\s*(?:<arg_key>|<\/tool_call>))/g;
const CALL_END = /\s*<\/tool_call>/y;

/** GLM: `<tool_call>read<arg_key>path</arg_key><arg_value>a</arg_value></tool_call>`. */
export const glm: Dialect = {
	opening: /<tool_call>\s*(\w[\w.-]*)(?=\s*(?:<arg_key>|<\/tool_call>))|^(\w{1,64})(?=\n?<arg_key>)/,
	parse(text, start, [, tagged, bare]) {
		const args = new Map<string, string>();
		for (let at = start; ;) {
			const end = matchAt(CALL_END, text, at);
			if (end) return { calls: [{ name: tagged ?? bare, args: Object.fromEntries(args) }], end: at + end[0].length };
			const key = matchAt(KEY, text, at);
			const valueEnd = key && matchAt(VALUE_END, text, at + key[0].length);
			if (!valueEnd || args.has(key[1])) return;
			args.set(key[1], text.slice(at + key[0].length, valueEnd.index));
			at = valueEnd.index + valueEnd[0].length;
		}
	},
};
