import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import type { Engine } from "./engine.ts";

/** How the box reaches the model server. */
export interface Route {
	/** The server's address, as the box sees it. */
	url: string;
	/** The host's folder that holds the relay's socket. */
	relay?: string;
}

export const RELAY_FOLDER = "/run/lpi";
const SOCKET = "model.sock";
const PORT = 19_931;

/** Runs in the box before its command: turns the relay's socket back into a port, and waits until that listens. */
export const START_RELAY = `socat TCP-LISTEN:${PORT},bind=127.0.0.1,fork,reuseaddr,nodelay UNIX-CONNECT:${RELAY_FOLDER}/${SOCKET} 2>/dev/null &
until socat -u /dev/null TCP:127.0.0.1:${PORT} 2>/dev/null; do kill -0 $! || exit 1; sleep 0.02; done
exec "$@"`;

export const isLoopback = (url: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/** Passes connections to a socket file on to the server, until lpi exits. */
async function relayTo({ hostname, port, protocol }: URL): Promise<string> {
	const folder = mkdtempSync(join(tmpdir(), "lpi-box-"));
	process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
	const target = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port) || (protocol === "https:" ? 443 : 80) };
	const relay = createServer((inside) => {
		const outside = connect({ ...target, noDelay: true });
		// A failure on one side closes both, which is how the client learns of it.
		pipeline(inside, outside, inside, () => outside.destroy());
	});
	await once(relay.listen(join(folder, SOCKET)).unref(), "listening");
	return folder;
}

/** Sharing the host's network would open every service on its loopback to the box, so one port is relayed instead. */
export async function routeTo(server: string, engine: Engine): Promise<Route> {
	if (!isLoopback(server)) return { url: server };
	const host = new URL(server);
	const at = (address: string) => server.replace(host.host, address);
	if (process.platform === "linux") return { url: at(`127.0.0.1:${PORT}`), relay: await relayTo(host) };
	// On macOS the engine runs in a virtual machine. No socket file crosses into it, but it has a name for the host.
	const name = engine.name === "podman" ? "host.containers.internal" : "host.docker.internal";
	return { url: at(host.host.replace(host.hostname, name)) };
}
