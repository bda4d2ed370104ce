import { join } from "node:path";
import { blankModel, startLlamaServer } from "../live/index.ts";
import { render, TEMPLATE } from "../meter.ts";
import { scratch } from "../scratch.ts";
import { AGENTS } from "./agents.ts";
import { table, times, whole } from "./page.ts";
import { type Replay, replay } from "./replay.ts";
import { SESSIONS } from "./sessions.ts";

const WINDOW = 16_384;

async function post<Answer>(url: string, body: object): Promise<Answer> {
	const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
	if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
	return (await response.json()) as Answer;
}

/** Sends a session's requests to a real llama-server, and adds up what it computed and how long that took. */
export async function recompute({ exchanges, replies }: Replay, window: number) {
	const template = join(scratch({ "template.jinja": TEMPLATE }), "template.jinja");
	const args = ["-np", "1", "--chat-template-file", template];
	const server = await startLlamaServer(await blankModel(), { window, args });
	const sum = { tokens: 0, ms: 0 };
	try {
		for (const { request } of exchanges) {
			const said = replies.get(request);
			if (!said) continue;
			const body = { ...request, stream: false, stream_options: undefined, max_tokens: 1, max_completion_tokens: 1 };
			const { prompt } = await post<{ prompt: string }>(`${server.url}/apply-template`, body);
			const started = performance.now();
			const { timings } = await post<{ timings: { prompt_n: number } }>(`${server.url}/v1/chat/completions`, body);
			sum.ms += performance.now() - started;
			sum.tokens += timings.prompt_n;

			// The blank model cannot say the scripted reply, so that is put into the cache, outside the count.
			const tool_calls = said.calls?.map(({ name, args }) => ({
				id: "",
				type: "function" as const,
				function: { name, arguments: JSON.stringify(args) },
			}));
			const reply = { role: "assistant", content: said.content, reasoning_content: said.reasoning, tool_calls };
			const answered = prompt + render(request, reply).slice(render(request).length);
			await post(`${server.url}/completion`, { prompt: answered, n_predict: 1 });
		}
		return sum;
	} finally {
		await server.stop();
	}
}

/** Holds the scripted server's count against a real server's. */
export async function meter(): Promise<string> {
	const runs = [];
	for (const agent of AGENTS) {
		const run = await replay(agent, SESSIONS.logHeavy(), WINDOW);
		runs.push({ metered: run.prefilled, ...(await recompute(run, WINDOW)) });
	}
	const [pi, lpi] = runs;
	const row = (label: string, field: keyof typeof pi) => [
		label,
		whole(pi[field]),
		whole(lpi[field]),
		times(pi[field] / lpi[field]),
	];
	return table(
		["log-heavy, 16k", "stock pi", "lpi", "Gain"],
		[
			row("Tokens by the meter", "metered"),
			row("Tokens by llama-server's `timings.prompt_n`", "tokens"),
			row("Wall time of those requests, ms", "ms"),
		],
	);
}
