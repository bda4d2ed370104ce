import { ADAPTERS, KINDS } from "./adapters.ts";
import { sameServer } from "./address.ts";
import { type Choice, choicesOn, choose, inspect } from "./choose.ts";
import { addressFor, isServer, type Probing, type Problem, probe } from "./probe.ts";
import type { Address, Env, Server } from "./types.ts";

export interface Search {
	/** The only server to try. Its `url` is a root, as `rootUrl` gives it. */
	only?: Address;
	/** Addresses to try before the usual ones. */
	also?: Address[];
	/** The loopback ports to try. Default: those of every known server. */
	ports?: number[];
	env?: Env;
	/** Inspect every model, and give every port its full time. */
	thorough?: boolean;
	/** Whether these servers have what is looked for, so that silent ports need no more time. Default: a loaded model. */
	enough?(servers: Server[]): boolean;
	preferred?(choice: Choice): boolean;
}

export interface Discovery {
	servers: Server[];
	/** Addresses that gave no model. A usual port on which nothing answers is not among them. */
	problems: Problem[];
	/** The default model. */
	choice?: Choice;
}

/** The milliseconds that a silent address gets: one that the user named, which may be far away, and a usual port. */
type Patience = Record<"named" | "usual", number>;

const AT_MOST: Patience = { named: 3500, usual: 1000 };
const AFTER_ENOUGH: Patience = { named: 300, usual: 40 };
/** An idle Ollama is the normal state, and must not wait long for a port that might have a loaded model. */
const AFTER_ANY_MODEL: Patience = { ...AT_MOST, usual: 300 };

const USUAL_PORTS = [...new Set(KINDS.flatMap((kind) => ADAPTERS[kind].ports))];

export const hasLoadedModel = (servers: Server[]): boolean =>
	choicesOn(servers).some(({ model }) => model.loaded && !model.cloud);

/** Some gateways have their routes only under `/api/v1`, which `rootUrl` takes for Lemonade's second spelling. */
async function probeNamed(address: Address, probing: Probing): Promise<Server | Problem> {
	const found = await probe(address, probing);
	if (isServer(found) || found.cause !== "stranger") return found;
	const deeper = await probe({ ...address, url: `${address.url}/api` }, probing);
	return isServer(deeper) || deeper.cause === "key" ? deeper : found;
}

/** Probes all at once. A server that has begun to answer is always heard out. */
async function probeAll(addresses: Address[], named: string[], search: Search): Promise<(Server | Problem)[]> {
	const { env, thorough, enough = hasLoadedModel } = search;
	const silence = { named: new AbortController(), usual: new AbortController() };
	const timers: NodeJS.Timeout[] = [];
	function giveUp(after: Patience): void {
		for (const sort of ["named", "usual"] as const) timers.push(setTimeout(() => silence[sort].abort(), after[sort]));
	}
	giveUp(AT_MOST);
	const servers: Server[] = [];
	let open = addresses.length;
	const results = await Promise.all(
		addresses.map(async (address) => {
			const isNamed = named.some((url) => sameServer(url, address.url));
			const { signal } = isNamed ? silence.named : silence.usual;
			const found = await (isNamed ? probeNamed : probe)(address, { env, signal });
			if (isServer(found)) servers.push(found);
			if (--open === 0 || thorough) return found;
			if (enough(servers)) giveUp(AFTER_ENOUGH);
			else if (choicesOn(servers).some(({ model }) => !model.cloud)) giveUp(AFTER_ANY_MODEL);
			return found;
		}),
	);
	for (const timer of timers) clearTimeout(timer);
	return results;
}

function emptiness({ kind, url, models }: Server): Problem {
	const { title, howToAddModel } = ADAPTERS[kind];
	const lack = models.length > 0 ? "only cloud models, which lpi uses only when --model names one" : "no chat model";
	const note = models.length > 0 ? "" : " (embedding models cannot chat)";
	return { url, cause: "no-models", text: `${title} at ${url} has ${lack}${note}.`, fix: howToAddModel };
}

/** Finds the model servers, their models and the default choice. It never makes a server load or download anything. */
export async function discover(search: Search = {}): Promise<Discovery> {
	const { only, also = [], ports = USUAL_PORTS, env = process.env } = search;
	const inEnv = KINDS.flatMap((kind) => addressFor(kind, env) ?? []);
	const usual = [...inEnv, ...ports.map((port) => `http://127.0.0.1:${port}`)].map((url) => ({ url }));
	const addresses = (only ? [only] : [...also, ...usual]).filter(
		({ url }, index, all) => all.findIndex((other) => sameServer(other.url, url)) === index,
	);
	const found = await probeAll(addresses, only ? [only.url] : inEnv, search);

	const servers = found.filter(isServer);
	if (search.thorough) await Promise.all(choicesOn(servers).map(inspect));
	const choice = await choose(servers, search.preferred);
	const problems = found.flatMap((one) => {
		if (isServer(one)) return one.models.every(({ cloud }) => cloud) ? emptiness(one) : [];
		return one.cause !== "down" || only || [...inEnv, ...also.map(({ url }) => url)].includes(one.url) ? one : [];
	});
	return { servers, problems, choice };
}

export const NOTHING_FOUND = {
	text: `No model server answers on 127.0.0.1 (ports ${USUAL_PORTS.toSorted((one, other) => one - other).join(", ")}).`,
	fix: 'Start one, such as "llama-server -m model.gguf", or name one with --server.',
};

/** Why a discovery has no default model, with the next step. */
export const whyNoModel = ({ problems }: Discovery): string =>
	(problems.length > 0 ? problems : [NOTHING_FOUND]).map(({ text, fix }) => `${text} ${fix}`).join("\n");
