import { isExact } from "../shared/commands/values.ts";
import type { Need } from "./needs.ts";

export interface Endpoint {
	host: string;
	port: number;
}

const PORTS: Record<string, number> = {
	"http:": 80,
	"https:": 443,
	"ftp:": 21,
	"git:": 9418,
	"socks5:": 1080,
	"socks5h:": 1080,
};

const isLoopback = (host: string): boolean => /^(127\.|0\.0\.0\.0$|::1?$|::ffff:7f|(.*\.)?localhost\.?$)/.test(host);

function endpointOf(address: string): Endpoint | undefined {
	const origin = /^[^/]+\/\/[^/?#]+/.exec(address)?.[0] ?? "";
	const url = isExact(origin) && !/[${}]/.test(origin) ? URL.parse(origin) : null;
	const port = url && (Number(url.port) || PORTS[url.protocol]);
	return port ? { host: url.hostname.replace(/^\[|\]$/g, ""), port } : undefined;
}

function proxyFor(address: string, host: string, env: NodeJS.ProcessEnv): string | undefined {
	const variable = (name: string) => env[name] || env[name.toUpperCase()];
	const exempt = (variable("no_proxy") ?? "").split(/[\s,]+/).filter(Boolean);
	const bare = (entry: string) => entry.toLowerCase().replace(/^\*?\.|:\d+$/g, "");
	if (exempt.some((entry) => entry === "*" || `.${host}`.endsWith(`.${bare(entry)}`))) return;
	const scheme = address.split(":")[0].toLowerCase();
	return variable(`${scheme}_proxy`) || variable("all_proxy") || undefined;
}

/** Where the first connection for each address would go. Empty when one of them is on this machine, or cannot be told. */
export function firstHops({ urls, proxy }: Need, env: NodeJS.ProcessEnv): Endpoint[] {
	const hops = new Map<string, Endpoint>();
	for (const address of urls) {
		const direct = endpointOf(address);
		if (!direct || isLoopback(direct.host)) return [];
		const via = /^https?:/i.test(address) ? (proxy ?? proxyFor(address, direct.host, env)) : undefined;
		const hop = via ? endpointOf(via.includes("://") ? via : `http://${via}`) : direct;
		if (!hop || isLoopback(hop.host)) return [];
		hops.set(`${hop.host}:${hop.port}`, hop);
	}
	return [...hops.values()];
}
