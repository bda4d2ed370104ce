import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface StaticServer {
	origin: string;
	close(): void;
}

/** Serves a folder on loopback, without its dot files. `fallback` answers for the paths that it lacks. */
export async function serveFolder(folder: string, fallback?: string): Promise<StaticServer> {
	const { default: sirv } = await import("sirv");
	const files = sirv(folder, { dev: true });
	const second = fallback && sirv(fallback, { dev: true });
	const server = createServer((request, response) => {
		// In `dev` mode, which sees later edits, sirv does not apply its own rule on dot files.
		if (/(\/|%2f)(\.|%2e)/i.test(request.url?.split("?")[0] ?? "")) response.writeHead(404).end();
		else files(request, response, second ? () => second(request, response) : undefined);
	});
	await once(server.listen(0, "127.0.0.1").unref(), "listening");
	return {
		origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
		close: () => server.close().closeAllConnections(),
	};
}
