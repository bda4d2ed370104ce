import { ADAPTERS, KINDS } from "./adapters.ts";
import { rootUrl, sameServer } from "./address.ts";
import { HttpError, isDenial, open, parseJson, type Reply, readReply } from "./http.ts";
import type { Address, Env, Listed, Server, ServerKind } from "./types.ts";

/** Why an address gives lpi no model. */
export interface Problem {
	url: string;
	cause: "down" | "loading" | "key" | "stranger" | "no-models";
	text: string;
	fix: string;
}

export interface Probing {
	env?: Env;
	/** Ends the wait for the first reply. */
	signal?: AbortSignal;
}

export const isServer = (found: Server | Problem): found is Server => "models" in found;

/** The address that a server's own environment variables name. */
export function addressFor(kind: ServerKind, env: Env): string | undefined {
	const typed = ADAPTERS[kind].addressIn?.(env);
	return typed ? rootUrl(typed, ADAPTERS[kind].ports[0]) : undefined;
}

/** The key in a kind's variable, unless its variables name another server of that kind. */
export function keyFor(kind: ServerKind, url: string, env: Env): string | undefined {
	const { keyVariable } = ADAPTERS[kind];
	return keyVariable && sameServer(addressFor(kind, env) ?? url, url) ? env[keyVariable]?.trim() : undefined;
}

const kindBehind = (denial: Reply, url: string, env: Env) =>
	KINDS.find((kind) => sameServer(addressFor(kind, env) ?? "", url)) ??
	KINDS.find((kind) => ADAPTERS[kind].ownsDenial?.(denial, url));

export function keyProblem({ url, key }: Address, kind?: ServerKind): Problem {
	const { title, keyVariable } = ADAPTERS[kind ?? "openai-compatible"];
	const named = `LPI_API_KEY=<key> lpi --server ${url}`;
	return {
		url,
		cause: "key",
		text: `${title} at ${url} ${key ? "refused the API key" : "wants an API key"}.`,
		fix: keyVariable ? `Set ${keyVariable} to its key, or run: ${named}` : `Run: ${named}`,
	};
}

function problemOf(url: string, error: unknown, replied: boolean): Problem {
	const { message, code } = error as NodeJS.ErrnoException;
	if (error instanceof HttpError && error.reply.status === 503 && /loading/i.test(message)) {
		return { url, cause: "loading", text: `The server at ${url} is still loading its model.`, fix: "Wait for it." };
	}
	const moved = error instanceof HttpError && error.reply.headers.location;
	if (moved && /^https?:.*\/v1\/models/.test(moved)) {
		return { url, cause: "stranger", text: `${url} has moved.`, fix: `Run: lpi --server ${rootUrl(moved)}` };
	}
	if (replied || error instanceof HttpError || code?.startsWith("HPE_")) {
		const status = error instanceof HttpError ? ` (HTTP ${error.reply.status})` : "";
		const text = `${url} answers${status}, but not as a model server.`;
		return { url, cause: "stranger", text, fix: "Give the model server's address with --server." };
	}
	const why = code === "ECONNREFUSED" || code === "ABORT_ERR" ? "" : ` (${message})`;
	const fix = "Start it, or correct the address.";
	return { url, cause: "down", text: `No model server answers at ${url}${why}.`, fix };
}

/** A web application that forbids everything, such as a build server on port 8080, has no use for an API key. */
const isForbiddenPage = ({ status, headers }: Reply) => status === 403 && /html/.test(headers["content-type"] ?? "");

async function recognise(listed: Listed[], address: Address, reply: Reply): Promise<ServerKind> {
	for (const kind of KINDS) {
		try {
			if (await ADAPTERS[kind].recognises(listed, address, reply)) return kind;
		} catch {
			// A gateway may demand a key for every route that it does not know.
		}
	}
	return "openai-compatible";
}

/**
 * Finds out what is at an address, by the shape of its replies. A key from the environment is sent only after the
 * server has asked for one and has shown which kind it is.
 */
export async function probe(address: Address, probing: Probing = {}): Promise<Server | Problem> {
	const { env = process.env, signal } = probing;
	const { url } = address;
	let kind: ServerKind | undefined;
	let reply: Reply | undefined;
	try {
		reply = await readReply(await open(address, "/v1/models", { signal }));
		// Ollama with no models says `"data": null`.
		const data = parseJson<{ data?: Listed[] | null }>(reply.text)?.data;
		const listed = data === null ? [] : data;
		if (!listed?.every(({ id }) => typeof id === "string")) throw new Error("It has no model list.");
		kind = await recognise(listed, address, reply);
		return { ...address, kind, models: await ADAPTERS[kind].models(listed, address) };
	} catch (error) {
		if (!isDenial(error) || isForbiddenPage(error.reply)) return problemOf(url, error, reply !== undefined);
		kind ??= kindBehind(error.reply, url, env);
		const key = kind && !address.key && keyFor(kind, url, env);
		return key ? probe({ url, key }, probing) : keyProblem(address, kind);
	}
}
