import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export interface LocalFacts {
	/** Whether a request for it loads nothing. */
	loaded: boolean;
	/** How many full windows the server can work on at once. */
	slots: number;
	/** The number of parameters, where the server or the name tells. */
	parameters?: number;
	/** Whether `usage.cacheRead` means anything. Where it does not, it is 0 on a cache hit too. */
	reportsCache: boolean;
}

/** What the provider knows about local models, for the other features. The provider feature fills it in. */
export interface Local {
	/** Undefined for a model that discovery did not find, such as a hosted one. */
	facts(model: Model<Api>): LocalFacts | undefined;
	/** Makes `window` the current model's window, after the server has shown that it is the real one. */
	adoptWindow(ctx: ExtensionContext, window: number): Promise<void>;
}

export const noLocalModels = (): Local => ({ facts: () => undefined, adoptWindow: async () => {} });

/** Under 3B parameters a model does what its context looks like more than what it says, so it is shown less. */
export function isTiny(local: Local, model: Model<Api> | undefined): boolean {
	const parameters = model && local.facts(model)?.parameters;
	return Boolean(parameters && parameters < 3e9);
}
