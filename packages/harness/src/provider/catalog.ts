import type { ExtensionAPI, ProviderConfig } from "@earendil-works/pi-coding-agent";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { Discovery } from "@lpi/models/servers/discover";
import { isServer, probe } from "@lpi/models/servers/probe";
import type { Server } from "@lpi/models/servers/types";
import type { Harness } from "../shared/harness.ts";
import { API, type Declared } from "./declared.ts";
import { describe } from "./describe.ts";
import { type Entry, entriesOf, type Learned, tuningOf } from "./entries.ts";

/** pi wants a key for every provider. This one is never sent. */
export const NO_KEY = "lpi-no-key";

export interface ModelName {
	provider: string;
	id: string;
}

export const sameModel = (one: ModelName | undefined, other: Partial<ModelName> | undefined): boolean =>
	one !== undefined && one.provider === other?.provider && one.id === other.id;

const RECHECK_MS = 2000;

/** The local models of a session and its subagents. */
export class Catalog {
	found: Discovery = { servers: [], problems: [] };
	readonly declared: Declared[];
	readonly lpi: Harness;
	private readonly stream: ProviderConfig["streamSimple"];
	private readonly lessons = new Map<string, Learned>();
	/** What each session was last given, by provider. pi reloads all of its providers at each registration. */
	private readonly published = new WeakMap<ExtensionAPI, Map<string, string>>();

	constructor(lpi: Harness, declared: Declared[], stream: ProviderConfig["streamSimple"]) {
		this.lpi = lpi;
		this.declared = declared;
		this.stream = stream;
	}

	get entries(): Entry[] {
		return entriesOf(this.found.servers, this.declared);
	}

	/** The model to use when the user has chosen none. */
	get favourite(): Entry | undefined {
		const { choice } = this.found;
		return this.entries.find(({ server, model }) => server.url === choice?.server.url && model.id === choice.model.id);
	}

	find(name: ModelName | undefined): Entry | undefined {
		return this.entries.find((entry) => sameModel(entry, name));
	}

	learned({ server, id }: Entry): Learned {
		const key = `${server.url} ${id}`;
		const learned = this.lessons.get(key) ?? { traits: {}, refused: new Set() };
		this.lessons.set(key, learned);
		return learned;
	}

	tuning(entry: Entry) {
		return tuningOf(entry, this.lpi.settings, this.learned(entry));
	}

	/** The discovery with the model in use as its default, at its window, so that a child makes the server load nothing. */
	forChildren(inUse: ModelName | undefined): Discovery {
		const entry = this.find(inUse);
		if (!entry || entry.model.cloud) return this.found;
		const { window, windowSource } = this.tuning(entry);
		const model = { ...entry.model, window, windowSource };
		const server = { ...entry.server, models: [model, ...entry.server.models.filter(({ id }) => id !== model.id)] };
		const servers = this.found.servers.map((other) => (other === entry.server ? server : other));
		return { ...this.found, servers, choice: { server, model } };
	}

	/** Takes a newer discovery. A window that a server has changed since counts for more than one that was learned. */
	replace(found: Discovery): void {
		const before = this.entries;
		this.found = found;
		for (const entry of this.entries) {
			const old = before.find((other) => sameModel(other, entry))?.model;
			const comparable =
				old && !old.sketchy && !entry.model.sketchy && ADAPTERS[entry.server.kind].resize !== "request";
			if (comparable && old.window !== entry.model.window) this.learned(entry).window = undefined;
		}
	}

	/** Asks one server again for its models. False if it does not answer, and what was known stays. */
	async recheck({ url, key }: Server): Promise<boolean> {
		const fresh = await probe({ url, key }, { signal: AbortSignal.timeout(RECHECK_MS) });
		if (!isServer(fresh)) return false;
		this.replace({ ...this.found, servers: this.found.servers.map((server) => (server.url === url ? fresh : server)) });
		return true;
	}

	/** Hands the models to pi, which then updates the session's current one. */
	publish(pi: ExtensionAPI = this.lpi.pi): void {
		const before = this.published.get(pi) ?? new Map<string, string>();
		const now = new Map<string, string>();
		const { favourite } = this;
		const entries = this.entries.sort((one, other) => +sameModel(other, favourite) - +sameModel(one, favourite));
		for (const [provider, group] of Map.groupBy(entries, (entry) => entry.provider)) {
			const { server, owner } = group[0];
			const config = {
				name: ADAPTERS[server.kind].title,
				baseUrl: `${server.url}/v1`,
				api: API,
				apiKey: owner?.apiKey ? undefined : NO_KEY,
				models: group.map((entry) => describe(entry, this.tuning(entry))),
			};
			now.set(provider, JSON.stringify(config));
			if (now.get(provider) !== before.get(provider))
				pi.registerProvider(provider, { ...config, streamSimple: this.stream });
		}
		for (const provider of before.keys()) if (!now.has(provider)) pi.unregisterProvider(provider);
		this.published.set(pi, now);
	}
}
