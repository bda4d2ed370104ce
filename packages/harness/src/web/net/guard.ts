import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, type LookupFunction, type Socket } from "node:net";
import { getProxyForUrl } from "proxy-from-env";
import { PageError } from "../page.ts";
import { bareHost, isMetadata, isPrivateAddress, looksPrivate } from "./addresses.ts";

interface Place {
	/** Empty when the name is not known here, though a proxy may know it. */
	addresses: LookupAddress[];
	isPrivate: boolean;
}

export type Locate = (host: string) => Promise<Place>;

export const locateByDns: Locate = async (host) => {
	const addresses = await lookup(host.replace(/^.+\.localhost$/, "localhost"), { all: true }).catch(() => []);
	return { addresses, isPrivate: looksPrivate(host) || addresses.some(({ address }) => isPrivateAddress(address)) };
};

async function throughProxy(proxy: URL, target: string, signal: AbortSignal): Promise<Socket> {
	const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
	const headers = { host: target, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) };
	const request = proxy.protocol === "https:" ? httpsRequest : httpRequest;
	const [{ statusCode }, socket] = await once(
		request(proxy.origin, { method: "CONNECT", path: target, headers, signal }).end(),
		"connect",
	);
	if (statusCode === 200) return socket;
	socket.destroy();
	throw new PageError("passing", `the proxy at ${proxy.host} answered HTTP ${statusCode}`);
}

/**
 * Opens the connections of one fetch. It may start at a private address, but after a public page it may reach only
 * public ones. A socket goes to the very addresses that were checked, so DNS cannot answer twice.
 */
export function createGuard(locate: Locate) {
	const places = new Map<string, Promise<Place>>();
	const seen = { public: false, private: false };

	async function check({ hostname }: URL): Promise<Place> {
		const located = places.get(hostname) ?? locate(bareHost(hostname));
		places.set(hostname, located);
		const place = await located;
		if (place.addresses.some(({ address }) => isMetadata(address))) {
			throw new PageError("final", `${hostname} is a link-local or cloud metadata address`);
		}
		if (place.isPrivate && seen.public) {
			throw new PageError("final", `a public page led to the private address ${hostname}, which is not followed`);
		}
		return place;
	}

	return {
		/** Notes that the page itself is now at this address. */
		async enter(url: URL): Promise<Place> {
			const place = await check(url);
			seen[place.isPrivate ? "private" : "public"] = true;
			return place;
		},
		/** Whether the page has been at a private address. */
		get wasPrivate() {
			return seen.private;
		},
		async connect(url: URL, signal: AbortSignal): Promise<Socket> {
			const { addresses, isPrivate } = await check(url);
			const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
			const proxy = !isPrivate && getProxyForUrl(url.href);
			if (proxy) return throughProxy(new URL(proxy), `${url.hostname}:${port}`, signal);
			if (addresses.length === 0) throw new PageError("passing", `the name ${url.hostname} was not found in DNS`);
			const pinned: LookupFunction = (_host, _options, done) => process.nextTick(done, null, addresses);
			const socket = connect({ host: bareHost(url.hostname), port, lookup: pinned, autoSelectFamily: true, signal });
			await once(
				socket.on("error", () => {}),
				"connect",
			);
			return socket;
		},
	};
}

export type Guard = ReturnType<typeof createGuard>;
