import type { Traits } from "@lpi/models/families/table";
import { type Profile, profileOf } from "@lpi/models/families/traits";
import { sameServer } from "@lpi/models/servers/address";
import type { Choice } from "@lpi/models/servers/choose";
import { windowOf } from "@lpi/models/servers/guesses";
import type { ServedModel, Server } from "@lpi/models/servers/types";
import type { Sampling } from "@lpi/models/servers/wire";
import type { Settings } from "../shared/settings/schema.ts";
import { addressOf, type Declared, type DeclaredModel } from "./declared.ts";

/** What a session has found out about a model, or was told in its course. */
export interface Learned {
	traits: Partial<Traits>;
	/** Request fields that the server refused. */
	refused: Set<string>;
	window?: { tokens: number; source: string };
	/** The model must be loaded again, at `window`. */
	reload?: boolean;
	maxTokens?: number;
	reportsCache?: boolean;
}

/** A local model under the name that pi knows it by. */
export interface Entry extends Choice {
	provider: string;
	id: string;
	/** The provider in `models.json` that names the same server. */
	owner?: Declared;
	declared?: DeclaredModel;
}

/** The served model that an id in `models.json` reaches. A single llama-server answers to any id. */
function reachedBy(id: string, { kind, models }: Server): ServedModel {
	const match = models.find((model) => [id, `${id}:latest`].includes(model.id));
	const only = kind === "llama-server" && models.length === 1 ? models[0] : undefined;
	return match ?? only ?? { id, loaded: false, ...windowOf(undefined, "") };
}

/** Gives each server a provider id: the user's own for that address, or else its kind. */
export function entriesOf(servers: Server[], declared: Declared[]): Entry[] {
	const taken = new Set(declared.flatMap(({ id, baseUrl, models }) => (baseUrl || models.length > 0 ? id : [])));
	return servers.flatMap((server) => {
		const owner = declared.find((provider) => sameServer(addressOf(provider)?.url ?? "", server.url));
		let provider = owner?.id ?? server.kind;
		for (let count = 2; !owner && taken.has(provider); count++) provider = `${server.kind}-${count}`;
		taken.add(provider);
		const written = (owner?.models ?? []).map((one) => ({
			id: one.id,
			declared: one,
			model: reachedBy(one.id, server),
		}));
		const others = server.models.filter((model) => !written.some(({ id }) => id === model.id));
		return [...written, ...others.map((model) => ({ id: model.id, model }))].map((entry) => ({
			...entry,
			server,
			provider,
			owner,
		}));
	});
}

/** Everything that decides how a model is driven, after the user's settings and what the session has learned. */
export interface Tuning {
	profile: Profile;
	window: number;
	windowSource: string;
	/** The user's own. */
	sampling: Sampling;
	maxTokens?: number;
}

function overridesFor(id: string, { models }: Settings): Settings["models"][string] {
	return Object.keys(models)
		.filter((key) => id.toLowerCase().includes(key.toLowerCase()))
		.sort((one, other) => one.length - other.length)
		.map((key) => models[key])
		.reduce((all, one) => Object.assign(all, one, { sampling: { ...all.sampling, ...one.sampling } }), {});
}

export function tuningOf({ id, model, declared }: Entry, settings: Settings, learned?: Learned): Tuning {
	const { window, maxTokens, sampling, ...traits } = overridesFor(id, settings);
	const seesByName = process.env.VISION_MODEL?.trim().toLowerCase() === id.toLowerCase() || undefined;
	const vision = traits.vision ?? declared?.input?.includes("image") ?? seesByName;
	const windows = [
		learned?.window,
		{ tokens: window, source: "lpi.json" },
		{ tokens: declared?.contextWindow, source: "models.json" },
	];
	const set = windows.find((one) => one?.tokens);
	const served = { ...model, vision: vision ?? model.vision, thinks: declared?.reasoning || model.thinks };
	return {
		profile: profileOf(served, { ...traits, ...learned?.traits }),
		window: set?.tokens ?? model.window,
		windowSource: set?.source ?? model.windowSource,
		sampling: { ...settings.sampling, ...sampling },
		maxTokens: learned?.maxTokens ?? maxTokens ?? declared?.maxTokens,
	};
}
