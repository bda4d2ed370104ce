import { webAddress } from "../../shared/research/pages.ts";
import type { Settings } from "../../shared/settings/schema.ts";
import { type Keys, VARIABLES } from "../keys.ts";
import type { Engine } from "./engine.ts";
import { ENGINES } from "./engines.ts";

export interface Chosen {
	engine: Engine;
	key: string;
	base: string;
}

/**
 * The engines to try, in order. DuckDuckGo is no fallback for the others: who runs SearXNG may not want queries to go
 * anywhere else.
 */
export function chooseEngines({ engine, endpoints }: Settings["web"], keys: Keys): Chosen[] {
	const setUp = (["searxng", "brave", "jina"] as const).filter((name) => keys[name]);
	const names = engine !== "auto" ? [engine] : setUp.length > 0 ? setUp : (["duckduckgo"] as const);
	return names.map((name) => {
		if (name === "duckduckgo") return { engine: ENGINES[name], key: "", base: endpoints[name].replace(/\/+$/, "") };
		const key = keys[name];
		if (!key)
			throw new Error(`web.engine is "${name}", but ${VARIABLES[name][0]} is not set in the environment or in ~/.env.`);
		const base = name === "searxng" ? webAddress(key).href.replace(/\/search\/?$/, "") : endpoints[name];
		return { engine: ENGINES[name], key, base: base.replace(/\/+$/, "") };
	});
}
