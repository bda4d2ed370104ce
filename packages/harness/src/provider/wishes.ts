// What the user has asked for, as far as it can be told before pi has resolved a model.
import { getModels, getProviders } from "@earendil-works/pi-ai/compat";
import { getAgentDir, SettingsManager } from "@earendil-works/pi-coding-agent";
import { familyOf } from "@lpi/models/families/table";
import { KINDS } from "@lpi/models/servers/adapters";
import { isNearby, rootUrl, sameServer } from "@lpi/models/servers/address";
import type { Discovery } from "@lpi/models/servers/discover";
import { parametersIn } from "@lpi/models/servers/guesses";
import type { Address } from "@lpi/models/servers/types";
import type { Harness } from "../shared/harness.ts";
import { Failure } from "../shared/run/endings.ts";
import { addressOf, type Declared } from "./declared.ts";

export type Wishes = Pick<Harness, "flags" | "settings" | "args">;

/** The provider of the stand-in model that a session has while no server is found. */
export const NO_SERVER = "no-server";

const namedText = ({ flags, settings }: Wishes) => flags.server ?? (process.env.LPI_SERVER?.trim() || settings.server);

function isLocalProvider(id: string, declared: Declared[], counts: (url: string) => boolean): boolean {
	const provider = declared.find((other) => other.id === id && other.baseUrl);
	if (provider) return counts(addressOf(provider)?.url ?? "");
	return [...KINDS, NO_SERVER].some((kind) => id.replace(/-\d+$/, "") === kind);
}

/** Whether `--model` means a local model. pi's own search would find `qwen` at any hosted service that has a key. */
export function namesLocalModel(wishes: Wishes, declared: Declared[], counts = isNearby): boolean {
	const { provider, model = "" } = wishes.args;
	const [prefix, rest] = model.split("/");
	const known = [...getProviders(), ...declared.map(({ id }) => id), ...KINDS];
	const owner = provider ?? (rest !== undefined && known.includes(prefix) ? prefix : undefined);
	if (owner) return isLocalProvider(owner, declared, counts);
	const matches = ({ id }: { id: string }) => id.toLowerCase().includes(model.toLowerCase().replace(/:[a-z]+$/, ""));
	const declaring = declared.find(({ models }) => models.some(matches));
	if (declaring) return isLocalProvider(declaring.id, declared, counts);
	const hosted = getProviders().flatMap((id): { id: string }[] => getModels(id));
	// A service's own id, such as mistral-large-latest. Open weights go by their size.
	if (!parametersIn(model) && hosted.some(({ id }) => id === model)) return false;
	// What is left may also be the model of a provider that an extension adds.
	const named = namedText(wishes) !== undefined;
	if (familyOf({ id: model }) || /qwen|glm/i.test(model)) return named || rest === undefined;
	return named && rest === undefined && !hosted.some(matches);
}

/** The server that `--server`, `LPI_SERVER` or `lpi.json` names, with the key that was given for it. */
export function namedServer(wishes: Wishes, declared: Declared[]): Address | undefined {
	const text = namedText(wishes);
	if (text === undefined) return undefined;
	const url = rootUrl(text);
	if (!url) {
		const shown = text.replace(/[^/]*@/, "");
		throw new Failure(
			"usage",
			`"${shown}" is not a server's address. Write it as host:8080, with any key in LPI_API_KEY.`,
		);
	}
	const { apiKey, model } = wishes.args;
	const { LPI_SERVER, LPI_API_KEY } = process.env;
	const key =
		(apiKey && (!model || namesLocalModel(wishes, declared)) && apiKey) ||
		(sameServer(LPI_SERVER?.trim() || url, url) && LPI_API_KEY?.trim()) ||
		declared.map(addressOf).find((address) => address && sameServer(address.url, url))?.key;
	return { url, key };
}

export const savedSettings = (lpi: Harness) =>
	SettingsManager.create(lpi.cwd, getAgentDir(), { projectTrusted: lpi.trusted });

/** Whether the session is sure to need a local model, and not perhaps a hosted one that was named, saved or resumed. */
export function needsLocalModel(lpi: Harness, declared: Declared[], { problems }: Discovery): boolean {
	const { args, flags } = lpi;
	// A server in `models.json` that discovery could not read may still work through pi.
	const counts = (url: string) =>
		problems.some((problem) => sameServer(problem.url, url) && problem.cause !== "key" && problem.cause !== "stranger");
	if (args.listModels !== undefined) return false;
	if (flags.server || flags.gguf) return true;
	if (args.model) return namesLocalModel(lpi, declared, counts);
	if (args.continue || args.resume || args.session || args.sessionId || args.fork || args.models) return false;
	const saved = savedSettings(lpi);
	const provider = saved.getDefaultProvider();
	return !saved.getEnabledModels()?.length && (!provider || isLocalProvider(provider, declared, counts));
}
