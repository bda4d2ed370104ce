import { familyOf } from "../families/table.ts";
import { ADAPTERS } from "./adapters.ts";
import type { ServedModel, Server } from "./types.ts";

export interface Choice {
	server: Server;
	model: ServedModel;
}

/** Fills in a sketchy model's facts where that loads nothing. False if it is no chat model, and has left the list. */
export async function inspect({ server, model }: Choice): Promise<boolean> {
	const adapter = ADAPTERS[server.kind];
	if (!model.sketchy || !adapter.inspect) return true;
	const full = await adapter.inspect(server, model).catch(() => model);
	if (full) Object.assign(model, full);
	else server.models = server.models.filter((other) => other !== model);
	return full !== undefined;
}

export const choicesOn = (servers: Server[]): Choice[] =>
	servers.flatMap((server) => server.models.map((model) => ({ server, model })));

/**
 * The model to use when the user named none: a loaded one if there is any, so that nothing is put beside it, and never
 * a cloud one. Among those, one that can call tools; then a `preferred` one, one of a known family, the first listed.
 */
export async function choose(servers: Server[], preferred?: (choice: Choice) => boolean): Promise<Choice | undefined> {
	const merit = (choice: Choice) => (preferred?.(choice) ? 2 : 0) + (familyOf(choice.model) ? 1 : 0);
	const ranked = choicesOn(servers)
		.filter(({ model }) => !model.cloud)
		.sort((one, other) => merit(other) - merit(one));
	for (const loaded of [true, false]) {
		let toolless: Choice | undefined;
		for (const choice of ranked.filter(({ model }) => model.loaded === loaded)) {
			if (!(await inspect(choice))) continue;
			if (choice.model.tools !== false) return choice;
			toolless ??= choice;
		}
		if (toolless) return toolless;
	}
}
