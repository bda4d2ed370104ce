import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { profileOf } from "@lpi/models/families/traits";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { Choice } from "@lpi/models/servers/choose";
import { writeJson } from "../json-file.ts";
import type { Wish } from "./target.ts";

/** A program that takes pi's flags, set up for a model. */
export interface Agent {
	program: string;
	args: string[];
	env: NodeJS.ProcessEnv;
	model?: string;
	/** Whether it runs without the harness. */
	bare: boolean;
}

export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "orn-")));
	try {
		return await work(folder);
	} finally {
		rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
	}
}

/** Agents start in the work folder, where a relative path would mean something else. */
export const programPath = (typed: string): string => (typed.includes("/") ? resolve(typed) : typed);

export const chosenProgram = (): string => programPath(process.env.ORN_PI_BIN || process.execPath);

export function lpiAgent({ model, provider, server }: Wish, program = chosenProgram(), env = process.env): Agent {
	const args = [...(provider ? ["--provider", provider] : []), ...(model ? ["--model", model] : [])];
	return { program, args, env: { ...env, ...(server && { LPI_SERVER: server }) }, model, bare: false };
}

/** Unpatched pi holds this much of any window back from the reply. */
const STOCK_MARGIN = 4096;

/**
 * pi without the harness, with its files in `agentDir`, set up as a user who knows it well would. Unpatched pi is told
 * of a window that is larger by its margin, and compacts at three quarters of the real one; lpi's own core needs neither.
 */
export function bareAgent({ server, model }: Choice, agentDir: string, program: string, env = process.env): Agent {
	const stock = program !== process.execPath;
	const { thinking, vision } = profileOf(model);
	const { effortField, budgetField } = ADAPTERS[server.kind];
	const switching =
		effortField === "all"
			? { thinkingLevelMap: { off: "none" } }
			: { compat: { thinkingFormat: "qwen-chat-template", thinkingTokenBudgetField: budgetField } };
	const entry = {
		id: model.id,
		contextWindow: model.window + (stock ? STOCK_MARGIN : 0),
		reasoning: thinking !== "none",
		input: vision ? ["text", "image"] : ["text"],
		...(thinking === "switch" && switching),
	};
	const provider = {
		baseUrl: `${server.url}/v1`,
		api: "openai-completions",
		apiKey: "$ORN_API_KEY",
		compat: { supportsDeveloperRole: false, maxTokensField: "max_tokens" },
		models: [entry],
	};
	writeJson(join(agentDir, "models.json"), { providers: { local: provider } });
	const quarter = Math.floor(model.window / 4);
	const compaction = { reserveTokens: STOCK_MARGIN + quarter, keepRecentTokens: quarter };
	if (stock) writeJson(join(agentDir, "settings.json"), { compaction });
	return {
		program,
		args: ["--provider", "local", "--model", model.id],
		env: { ...env, LPI_BARE: "1", PI_CODING_AGENT_DIR: agentDir, PI_OFFLINE: "1", ORN_API_KEY: server.key ?? "none" },
		model: model.id,
		bare: true,
	};
}
