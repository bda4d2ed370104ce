import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import type { Agent } from "./agents.ts";

const fullName = (model: Model<Api>) => `${model.provider}/${model.id}`;
const isCalled = (model: Model<Api>, name: string) =>
	[model.id, fullName(model)].some((own) => own.toLowerCase() === name.trim().toLowerCase());

/**
 * The call's model, else the agent file's, else `globalDefaultModel`, else the parent's. The files are the user's word;
 * the call is the model's, so it may not load a second model or reach a hosted one by itself.
 */
export function chooseModel(lpi: Harness, ctx: ExtensionContext, agent: Agent, called: string | undefined): Model<Api> {
	const { globalDefaultModel, subagentModels } = lpi.settings;
	const configured = agent.model ?? globalDefaultModel;
	const listed = [...subagentModels, ...(configured ? [configured] : [])];
	const allowed = [
		...(ctx.model ? [ctx.model] : []),
		...ctx.modelRegistry
			.getAvailable()
			.filter((model) => lpi.local.facts(model)?.loaded || listed.some((name) => isCalled(model, name))),
	];
	const name = called || configured;
	const named = name ? allowed.filter((model) => isCalled(model, name)) : allowed;
	// A local and a hosted model can share a name.
	const model = name ? (named.find((model) => lpi.local.facts(model)) ?? named[0]) : ctx.model;
	if (model) return model;
	if (!called)
		throw new Error(`The subagent's model "${name}" is not available. Do the work yourself, and tell the user.`);
	throw new Error(
		`"${name}" is neither loaded nor listed by the user. Leave \`model\` out, or name one of: ${[...new Set(allowed.map(fullName))].join(", ")}.`,
	);
}
