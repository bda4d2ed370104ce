import type { Model, OpenAICompletionsCompat } from "@earendil-works/pi-ai";
import { effortFor, LEVELS, type Profile } from "@lpi/models/families/traits";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { Adapter } from "@lpi/models/servers/types";
import { Failure } from "../shared/run/endings.ts";
import { sizes } from "../shared/window/sizes.ts";
import type { API } from "./declared.ts";
import type { Entry, Tuning } from "./entries.ts";

type Described = Omit<Model<typeof API>, "api" | "provider" | "baseUrl">;

export const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** The share of the window that one reply may take. */
function replyShare(thinks: boolean): number {
	const text = process.env.LPB_MAX_TOKENS_CONTEXT_RATIO?.trim();
	if (!text) return thinks ? 0.06 : 0.125;
	if (Number(text) > 0 && Number(text) < 1) return Number(text);
	throw new Failure(
		"usage",
		`LPB_MAX_TOKENS_CONTEXT_RATIO takes a number between 0 and 1, such as 0.06, not "${text}".`,
	);
}

export const outputLimit = (window: number, thinks: boolean): number =>
	Math.max(Math.floor(window * replyShare(thinks)), sizes(window).replyFloor);

const usesEffortField = ({ effortField }: Adapter, { thinking, efforts }: Profile) =>
	effortField === "all" || (effortField === thinking && efforts.length > 0);

/** What each of pi's levels is called on the wire. `null` takes a level away. */
function levelMap(adapter: Adapter, { thinking, efforts }: Profile): Described["thinkingLevelMap"] {
	const off = thinking === "always" ? null : "none";
	const offered = LEVELS.filter((level) => level !== "max" && (level !== "xhigh" || efforts.includes(level)));
	if (efforts.length > 0)
		return { off, ...Object.fromEntries(offered.map((level) => [level, effortFor(level, efforts)])) };
	// LM Studio refuses a level that it does not know, and to a model with only a switch any level means "on".
	return adapter.effortField === "all" ? { off, minimal: "low" } : { off };
}

function compatOf(adapter: Adapter, profile: Profile): OpenAICompletionsCompat {
	const topLevel = usesEffortField(adapter, profile);
	return {
		thinkingFormat: topLevel ? "openai" : "qwen-chat-template",
		supportsReasoningEffort: topLevel || profile.efforts.length > 0,
		thinkingTokenBudgetField: adapter.budgetField,
		supportsStore: false,
		supportsLongCacheRetention: false,
		requiresNonNullAssistantContent: true,
	};
}

/** A local model as pi describes models. The fields that the user wrote in `models.json` stay. */
export function describe({ id, server, model, owner, declared }: Entry, tuning: Tuning): Described {
	const adapter = ADAPTERS[server.kind];
	const { profile, window } = tuning;
	const reasoning = declared?.reasoning ?? profile.thinking !== "none";
	// The user's `compat` describes the /v1 route, which a server with a route of its own is not reached by.
	const written = adapter.chat ? {} : { ...owner?.compat, ...declared?.compat };
	return {
		name: id,
		cost: FREE,
		label: model.cloud ? "cloud" : model.loaded ? "loaded" : undefined,
		...declared,
		type: "chat",
		id,
		reasoning,
		thinkingLevelMap: { ...levelMap(adapter, profile), ...declared?.thinkingLevelMap },
		input: profile.vision ? ["text", "image"] : ["text"],
		contextWindow: window,
		maxTokens: Math.min(tuning.maxTokens ?? outputLimit(window, reasoning && !profile.unknownThinking), window),
		compat: { ...compatOf(adapter, profile), ...written, maxTokensField: "max_tokens" },
	};
}
