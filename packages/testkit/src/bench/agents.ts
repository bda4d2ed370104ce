import { type LaunchOptions, launch, STOCK_PI } from "../launch.ts";
import { scratch } from "../scratch.ts";
import { MODEL } from "../server.ts";

export const AGENTS = ["pi", "lpi"] as const;
export type Agent = (typeof AGENTS)[number];

/**
 * A home folder. lpi gets an empty one. Stock pi is told the true window and how to keep Qwen's thinking, and its
 * compaction is scaled to the window: with its defaults it cannot work in 32k or less.
 */
export function homeFor(agent: Agent, url: string, window: number): string {
	if (agent === "lpi") return scratch();
	const model = { id: MODEL, reasoning: true, contextWindow: window, compat: { thinkingFormat: "qwen-chat-template" } };
	const local = { api: "openai-completions", apiKey: "none", baseUrl: `${url}/v1`, models: [model] };
	// pi keeps 4,096 tokens of any window unused, so the reserve must lie beyond that.
	const compaction = { reserveTokens: 4096 + window / 8, keepRecentTokens: window / 16 };
	return scratch({
		".pi/agent/models.json": { providers: { local } },
		".pi/agent/settings.json": { defaultProvider: "local", defaultModel: MODEL, compaction },
	});
}

export const runAgent = (agent: Agent, url: string, prompts: string[], options: LaunchOptions) =>
	launch(["-p", ...prompts], {
		program: agent === "pi" ? STOCK_PI : undefined,
		env: { LPI_SERVER: url, PI_OFFLINE: "1" },
		limitMs: 900_000,
		...options,
	});
