import { Type } from "typebox";
import { list } from "../fields.ts";

export const workSettings = {
	gates: list("Commands that must pass before a run may end."),
	gateRounds: Type.Integer({ minimum: 0, default: 4, description: "How often a failed check goes back to the model." }),
	gateTimeout: Type.Number({ exclusiveMinimum: 0, default: 600, description: "Seconds that one gate may take." }),
	sendBacks: Type.Integer({
		minimum: 0,
		default: 24,
		description: "How often all features together may correct the model for one prompt.",
	}),
	globalDefaultModel: Type.Optional(
		Type.Union([Type.String(), Type.Null()], {
			description: "The model of subagents whose call and file name none. Default: the parent's.",
		}),
	),
	disableDefaultAgents: Type.Boolean({ default: false, description: "Offer only your own agent files to `task`." }),
	subagentModels: list("Models that a `task` call may name, besides those that are loaded."),
	subagentTurns: Type.Integer({
		minimum: 1,
		default: 30,
		description: "The turn limit of a subagent whose file sets none.",
	}),
	directTools: list("Tools to declare to the model directly, not through `use`."),
};
