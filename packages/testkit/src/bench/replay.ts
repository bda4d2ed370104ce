import type { Said } from "../replies.ts";
import { scratch } from "../scratch.ts";
import { type Exchange, serveModel } from "../server.ts";
import { asksForSummary, type ChatRequest, thinkingIsOn, wireText } from "../wire.ts";
import { type Agent, homeFor, runAgent } from "./agents.ts";
import type { Session } from "./sessions.ts";

const WORDS = "we need look at how value comes from call so that test sees right total when list has no items".split(
	" ",
);

/** Text that takes about one token a word, and differs with `seed` so that it is never in the cache by chance. */
export const prose = (words: number, seed: number): string =>
	Array.from({ length: words }, (_, at) => {
		const word = WORDS[Math.floor(Math.abs(Math.sin(seed * 1000 + at) * 10_000)) % WORDS.length];
		return at % 15 === 14 ? `${word}.` : word;
	}).join(" ");

const total = (exchanges: Exchange[], field: "prefilled" | "generated"): number =>
	exchanges.reduce((sum, exchange) => sum + exchange[field], 0);

/**
 * Plays a session to one agent. The model is a script that thinks for 120 words a turn and writes summaries of 400. A
 * prompt is counted as lossy if it lacks the current request word for word, or what the last call was made to see.
 */
export async function replay(agent: Agent, { files, tasks }: Session, window: number) {
	const turns = tasks.flatMap(({ request, steps }) => [
		...steps.map((step) => ({ request, ...step })),
		{ request, call: { content: prose(60, steps.length) }, needs: [] },
	]);
	const replies = new Map<ChatRequest, Said>();
	let [played, lossy, summaries] = [0, 0, 0];

	function reply(request: ChatRequest): Said {
		const reasoning = thinkingIsOn(request) ? prose(120, replies.size) : undefined;
		if (asksForSummary(request)) return { reasoning, content: prose(400, 1000 + summaries++) };
		const needs = turns[played - 1]?.needs ?? [];
		const turn = turns[played++];
		const prompt = request.messages.map(wireText).join("\n");
		if (![turn?.request ?? "", ...needs].every((text) => prompt.includes(text))) lossy++;
		return { reasoning, ...(turn?.call ?? { content: "There is nothing more to do." }) };
	}

	const server = await serveModel((request) => replies.set(request, reply(request)).get(request) ?? {}, {
		window,
		realTokens: true,
	});
	const where = { cwd: scratch(files), home: homeFor(agent, server.url, window) };
	const requests = tasks.map(({ request }) => request);
	const { exitCode } = await runAgent(agent, server.url, requests, where).finally(server.close);
	const { exchanges } = server;
	return {
		finished: exitCode === 0 && played >= turns.length,
		prompts: played,
		lossy,
		summaries,
		prefilled: total(exchanges, "prefilled"),
		generated: total(exchanges, "generated"),
		exchanges,
		replies,
	};
}

export type Replay = Awaited<ReturnType<typeof replay>>;
