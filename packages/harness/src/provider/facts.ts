import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { parametersIn } from "@lpi/models/servers/guesses";
import type { Local } from "../shared/local.ts";
import type { Catalog } from "./catalog.ts";
import { outputLimit } from "./describe.ts";

/** What the other features may know and change of the local models. */
export function createLocal(pi: ExtensionAPI, catalog: Catalog): Local {
	return {
		facts(name) {
			const entry = catalog.find(name);
			if (!entry) return undefined;
			const { loaded, slots = 1, parameters, id, origin } = entry.model;
			return {
				loaded,
				slots,
				parameters: parameters ?? parametersIn(id) ?? parametersIn(origin),
				reportsCache: catalog.learned(entry).reportsCache || ADAPTERS[entry.server.kind].reportsCache,
			};
		},
		async adoptWindow(ctx, tokens) {
			const entry = catalog.find(ctx.model);
			if (entry) {
				catalog.learned(entry).window = { tokens, source: "the server's refusal of a longer prompt" };
				catalog.publish(pi);
			}
			// What is left is a model that lpi does not list, or one whose window `modelOverrides` pins.
			const { model } = ctx;
			if (!model || model.contextWindow === tokens) return;
			const level = pi.getThinkingLevel();
			const maxTokens = Math.min(model.maxTokens, outputLimit(tokens, model.reasoning));
			await pi.setModel({ ...model, contextWindow: tokens, maxTokens });
			pi.setThinkingLevel(level);
		},
	};
}
