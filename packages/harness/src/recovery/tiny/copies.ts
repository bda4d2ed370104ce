import type { ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { isFileChange } from "./work.ts";

const COUNTING = 3;

const uncounted = (call: string): string => call.replace(/\d+/g, "0");

/**
 * The function that it returns is given each turn's call, and tells the copies whose results differ: a change of a file
 * that is made again, and the third call in a row that differs only in its numbers. Paging through a file is none.
 */
export function watchCopies(pi: ExtensionAPI): (call: ToolCall) => boolean {
	let calls: string[] = [];
	pi.on("before_agent_start", () => {
		calls = [];
	});
	return ({ name, arguments: args }) => {
		const call = JSON.stringify([name, args]);
		calls = [...calls, call].slice(-COUNTING);
		const counts = new Set(calls).size === COUNTING && new Set(calls.map(uncounted)).size === 1;
		return (isFileChange(name) && calls.at(-2) === call) || (counts && name !== "read");
	};
}
