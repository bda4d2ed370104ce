import { Type } from "typebox";
import { group } from "../fields.ts";

const address = (service: string, url: string) =>
	Type.String({ pattern: "^https?://[^\\s/]", default: url, description: `Where ${service} is asked.` });

export const researchSettings = {
	web: group("Searching and fetching.", {
		engine: Type.Enum(["auto", "searxng", "brave", "jina", "duckduckgo", "openrouter"], {
			default: "auto",
			description:
				"The search engine. `auto` takes those whose key or address is set, else DuckDuckGo, and never OpenRouter, which costs money.",
		}),
		openrouterModel: Type.String({ default: "openrouter/auto", description: "The model that searches at OpenRouter." }),
		timeout: Type.Number({
			exclusiveMinimum: 0,
			maximum: 3600,
			default: 30,
			description: "The seconds that one search, or one way of fetching a page, may take.",
		}),
		endpoints: group("The services' addresses, for a mirror or a gateway.", {
			brave: address("Brave Search", "https://api.search.brave.com"),
			jina: address("Jina's search", "https://s.jina.ai"),
			jinaReader: address("Jina's page reader", "https://r.jina.ai"),
			duckduckgo: address("DuckDuckGo", "https://html.duckduckgo.com"),
			openrouter: address("OpenRouter", "https://openrouter.ai"),
		}),
	}),
	memory: group("Lasting memory.", {
		review: Type.Boolean({
			default: false,
			description: "Review each session as it closes, as `/memory-review` does. It costs one model call.",
		}),
	}),
};
