import { asksForSummary, type ChatRequest, type Exchange, wireText } from "@lpi/testkit";

/** About ten tokens a line. */
export const text = (name: string, lines: number): string =>
	Array.from({ length: lines }, (_, at) => `Line ${at + 1} of ${name} holds some plain words.\n`).join("");

export const filesOf = (count: number, lines: number): Record<string, string> =>
	Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.txt`, text(`f${at}`, lines)]));

export const promptOf = (request: ChatRequest | undefined): string => request?.messages.map(wireText).join("\n") ?? "";

export const summaries = ({ exchanges }: { exchanges: Exchange[] }): Exchange[] =>
	exchanges.filter(({ request }) => asksForSummary(request));

export const overflowed = ({ exchanges }: { exchanges: Exchange[] }): number =>
	exchanges.filter((exchange) => exchange.overflowed).length;

/** A user's extension with one tool, `dump`, whose result is this JavaScript expression. */
export const dumpTool = (content: string) => ({
	".pi/agent/extensions/dump.js": `import { readFileSync } from "node:fs";
export default (pi) => pi.registerTool({ name: "dump", label: "dump", description: "Dump.",
	parameters: { type: "object", properties: {} }, execute: async () => ({ content: ${content} }) });`,
});
