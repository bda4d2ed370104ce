/**
 * A server's root URL, from an address as people type it: `host:8080`, `:8080`, `http://host/v1/`. Undefined if it is
 * not an address. `port` is for an address with neither scheme nor port.
 */
export function rootUrl(typed: string, port?: number): string | undefined {
	const text = typed
		.trim()
		.replace(/^(["'])(.*)\1$/, "$2")
		.replace(/^:?(\d+)(?=\/|$)/, "127.0.0.1:$1");
	const hasScheme = /^[a-z]+:\/\//i.test(text);
	const url = URL.parse(hasScheme ? text : `${/:443(?:\/|$)/.test(text) ? "https" : "http"}://${text}`);
	if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
	if (port && !hasScheme && !/:\d+(?:\/|$)/.test(text)) url.port = String(port);
	// These are addresses to listen on, as in OLLAMA_HOST.
	if (url.hostname === "0.0.0.0" || url.hostname === "[::]") url.hostname = "127.0.0.1";
	const route = /(?:\/api)?(?:\/v[01])?(?:\/chat\/completions|\/models|(?<=\/api)\/(?:chat|generate|tags))?$/i;
	return url.origin + url.pathname.replace(/\/+$/, "").replace(route, "");
}

const spelling = (url: string) => rootUrl(url)?.replace(/\/\/(?:localhost|\[::1\])(?=[:/]|$)/, "//127.0.0.1");

export const sameServer = (one: string, other: string): boolean => spelling(one) === spelling(other);

/** Whether the address is on this machine, its own network or a private VPN, going by its form alone. */
export function isNearby(url: string): boolean {
	const host = URL.parse(url)?.hostname ?? "";
	return [
		/^(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+$/,
		/^100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])(?:\.\d+)+$|\.ts\.net$/, // Tailscale
		/^\[(?:::1\]|f[cd][\da-f]{2}:)/,
		/^[\w-]+$|\.(?:local|localhost|lan|home|home\.arpa|internal)$/,
	].some((form) => form.test(host));
}
