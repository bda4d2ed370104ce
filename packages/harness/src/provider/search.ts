import { setTimeout as sleep } from "node:timers/promises";
import { isNearby, sameServer } from "@lpi/models/servers/address";
import { choicesOn } from "@lpi/models/servers/choose";
import { type Discovery, discover, hasLoadedModel, type Search } from "@lpi/models/servers/discover";
import type { Harness } from "../shared/harness.ts";
import { Failure } from "../shared/run/endings.ts";
import { addressOf, type Declared } from "./declared.ts";
import { namedServer, needsLocalModel, savedSettings, type Wishes } from "./wishes.ts";

/** Where to look for servers, and which models the user has already written down. */
export function searchFor(wishes: Wishes, declared: Declared[]): Search {
	return {
		only: namedServer(wishes, declared),
		also: declared.flatMap((provider) => addressOf(provider) ?? []).filter(({ url }) => isNearby(url)),
		thorough: wishes.args.listModels !== undefined,
		preferred: ({ server, model }) =>
			declared.some(
				({ baseUrl, models }) =>
					sameServer(String(baseUrl), server.url) && models.some(({ id }) => [id, `${id}:latest`].includes(model.id)),
			),
	};
}

/** A slower server gets its full time while it may be the one with the model that the user wants. */
function hasWantedModel(lpi: Harness): Search["enough"] {
	return (servers) => {
		const wanted = (lpi.args.model ?? savedSettings(lpi).getDefaultModel())?.toLowerCase();
		const ids = choicesOn(servers).map(({ model }) => model.id.toLowerCase());
		return wanted ? ids.some((id) => id.includes(wanted) || wanted.includes(id)) : hasLoadedModel(servers);
	};
}

const POLL_MS = 200;

/** Discovery at start-up. It waits for a server that is loading its model, unless a model is ready elsewhere. */
export async function searchPatiently(lpi: Harness, search: Search, declared: Declared[]): Promise<Discovery> {
	const deadline = Date.now() + (lpi.flags.timeout ?? Number.POSITIVE_INFINITY) * 1000;
	for (let round = 0; ; round++) {
		const found = await discover({ ...search, enough: hasWantedModel(lpi) });
		const loading = found.problems.find(({ cause }) => cause === "loading");
		if (!loading || hasLoadedModel(found.servers)) return found;
		if (round === 0) {
			if (!needsLocalModel(lpi, declared, found)) return found;
			if (lpi.ownsProcess) console.error(`lpi: Waiting for the server at ${loading.url} to load its model.`);
		}
		if (Date.now() > deadline) throw new Failure("out-of-budget", `${loading.text} Give --timeout more time.`);
		await sleep(POLL_MS);
	}
}
