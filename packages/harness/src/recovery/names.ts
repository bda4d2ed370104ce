import type { WrittenCall } from "@lpi/models/dialects/dialect";
import { isRecord } from "../shared/messages.ts";
import { searchCommand } from "./commands.ts";
import { aliasesIn, folded, type Tool } from "./tools.ts";

/** What the agents that models were trained in call these tools, folded. */
const OTHER_NAMES = {
	read: "readfile fileread view viewfile open openfile cat getfile readtextfile viewimage readimage",
	write: "writefile filewrite writetofile create createfile newfile savefile writetextfile",
	edit: "editfile fileedit multiedit replace strreplace searchreplace searchandreplace replaceinfile replacestringinfile",
	bash: "shell sh terminal cmd exec run execute runcommand runshell runshellcommand runterminalcmd runinterminal runbash executecommand executebash execcommand shellcommand localshell",
	use: "usetool calltool",
	web_search: "searchweb googlesearch googlewebsearch",
	web_fetch: "fetch fetchurl readurl openurl",
	task: "agent subagent",
};

/** One tool of other agents that stands for three of ours, by its `command`. */
const EDITOR = /^(?:strreplaceeditor|strreplacebasededittool|fileeditor|texteditor)$/;

/** A name without control tokens, a namespace or brackets: `functions.read<|channel|>commentary` is `read`. */
function bareName(name: string): string {
	const words = name.replace(/<function=|\bto=|\bcall:/, " ").replace(/<[^<>]*>|\[[A-Z_]+\]/g, " ");
	const marked = words !== name;
	const word = marked ? (/[\w.:/-]+/.exec(words)?.[0] ?? "") : name.replace(/\(.*/s, "").replace(/["'`>]/g, "");
	return word.replace(/:\d+$/, "").split(/[.:/]/).at(-1)?.trim() ?? "";
}

/** The active tool that a call means, with its arguments for that tool. */
export function resolveName({ name, args }: WrittenCall, tools: Tool[]): { tool: Tool; args: unknown } | undefined {
	const named = (wanted: string) =>
		tools.find((tool) => tool.name === wanted) ?? tools.find((tool) => folded(tool.name) === folded(wanted));
	const bare = bareName(name);
	const tool = [name, bare, ...aliasesIn(OTHER_NAMES, bare)].map(named).find(Boolean);
	if (tool) return { tool, args };
	if (!isRecord(args)) return;

	const { command, ...rest } = args;
	const part = EDITOR.test(folded(bare)) && aliasesIn(OTHER_NAMES, String(command)).map(named).find(Boolean);
	if (part) return { tool: part, args: rest };
	const [bash, search] = [named("bash"), searchCommand(folded(bare), args)];
	return bash && search ? { tool: bash, args: { command: search } } : undefined;
}
