import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Model } from "@earendil-works/pi-ai";
import { getProviders } from "@earendil-works/pi-ai/compat";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { rootUrl } from "@lpi/models/servers/address";
import type { Address } from "@lpi/models/servers/types";
import { parse } from "jsonc-parser";
import { isRecord } from "../shared/messages.ts";
import { readText } from "../shared/text.ts";

export const API = "openai-completions";

export type DeclaredModel = Partial<Omit<Model<typeof API>, "type">> & { id: string; type?: string };

/** A provider in the user's `models.json`. */
export interface Declared {
	id: string;
	baseUrl?: string;
	api?: string;
	apiKey?: string;
	compat?: DeclaredModel["compat"];
	models: DeclaredModel[];
}

/** The providers in `models.json`. pi checks the file and reports its faults. */
export function readDeclared(): Declared[] {
	const path = join(getAgentDir(), "models.json");
	const providers: unknown = existsSync(path) && parse(readText(path))?.providers;
	return Object.entries(isRecord(providers) ? providers : {}).flatMap(([id, provider]) => {
		if (!isRecord(provider)) return [];
		const models = Array.isArray(provider.models)
			? provider.models.filter((model) => typeof model?.id === "string")
			: [];
		return { ...provider, id, models };
	});
}

/** A key as `models.json` gives it: as it is, or as `$NAME`. A `!command` is left to pi, which runs it for each request. */
function keyOf({ apiKey }: Declared): string | undefined {
	if (typeof apiKey !== "string" || apiKey.startsWith("!")) return undefined;
	return apiKey.replace(/\$\{?(\w+)\}?/g, (_, name) => process.env[name] ?? "") || undefined;
}

/** The provider's server, if lpi can drive all of its models. pi keeps the others, and its hosted ones, as they are. */
export function addressOf(provider: Declared): Address | undefined {
	const plain = (model: DeclaredModel) =>
		(model.api ?? provider.api) === API && !model.baseUrl && (model.type ?? "chat") === "chat";
	const isHosted = getProviders().some((id) => id === provider.id);
	const url =
		!isHosted && typeof provider.baseUrl === "string" && provider.models.every(plain) && rootUrl(provider.baseUrl);
	return url ? { url, key: keyOf(provider) } : undefined;
}
