import { adaptHistory } from "@lpi/models/families/history";
import { recommendedSampling } from "@lpi/models/families/traits";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { ChatBody } from "@lpi/models/servers/wire";
import type { Entry, Tuning } from "./entries.ts";

/** What differs between the tries of one turn. */
export interface Plan {
	level?: "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
	/** The most that thinking may take, if that is less than the level's own budget. */
	budget?: number;
	/** The output limit: the one asked for, or after a refusal a lower one or none. */
	limit: number | "none";
}

/** In a small window, unpatched pi lowers the limit as far as one token. */
const LEAST_LIMIT = 1024;

function templateArguments(body: ChatBody, { profile }: Tuning, thinking: boolean): ChatBody["chat_template_kwargs"] {
	const all = { ...body.chat_template_kwargs, ...profile.templateArguments };
	// pi says nothing of thinking to a model that the user has marked as not reasoning, and the template's default is on.
	if (profile.thinking === "switch" && !thinking) all.enable_thinking = false;
	if (!profile.keepReasoning) Object.assign(all, { preserve_thinking: false, clear_thinking: true });
	return Object.keys(all).length > 0 ? all : undefined;
}

/** pi's request, fitted to the server and the model's template. */
export function shape(body: ChatBody, entry: Entry, tuning: Tuning, plan: Plan, refused: Set<string>): ChatBody {
	const {
		chatFields,
		budgetField,
		penaltyField = "repeat_penalty",
		stopsAtWindow,
		effortField,
	} = ADAPTERS[entry.server.kind];
	const thinking = plan.level !== undefined;
	const { repeat_penalty, ...sampling } = {
		...recommendedSampling(entry.model, tuning.profile, thinking),
		...tuning.sampling,
	};
	const shaped: ChatBody = {
		...chatFields,
		...sampling,
		[penaltyField]: repeat_penalty,
		...body,
		messages: adaptHistory(body.messages, tuning.profile),
	};
	if (effortField !== "all") shaped.chat_template_kwargs = templateArguments(body, tuning, thinking);
	else if (tuning.profile.thinking === "none") shaped.reasoning_effort = undefined;
	else if (!thinking && tuning.profile.thinking === "switch") shaped.reasoning_effort ??= "none";
	// pi lowers the limit to a cautious guess at the room, which only a server that would refuse needs.
	if (plan.limit === "none") shaped.max_tokens = undefined;
	else if (stopsAtWindow) shaped.max_tokens = plan.limit;
	else shaped.max_tokens = Math.min(plan.limit, Math.max(body.max_tokens ?? plan.limit, LEAST_LIMIT));
	if (budgetField && plan.budget && thinking) {
		shaped[budgetField] = Math.min(plan.budget, Number(shaped[budgetField] ?? plan.budget));
	}
	for (const field of refused) delete shaped[field];
	return shaped;
}
