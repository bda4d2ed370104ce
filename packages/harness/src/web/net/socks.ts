import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";

const NO_LOGIN = Buffer.from([5, 0]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

type Open = (host: string, port: number) => Promise<Socket>;

/** As much of SOCKS5 as Chromium speaks: it sends each message whole, and every host as a name. */
async function relay(client: Socket, open: Open): Promise<void> {
	await once(client, "data");
	client.write(NO_LOGIN);
	const [asked] = (await once(client, "data")) as [Buffer];
	const server = await open(asked.toString("latin1", 5, 5 + asked[4]), asked.readUInt16BE(5 + asked[4]));
	client.write(CONNECTED);
	pipeline(client, server, () => {});
	pipeline(server, client, () => {});
}

/** A proxy on loopback that lets `open` make, or refuse, each of a browser's connections. */
export async function serveSocks(open: Open): Promise<{ url: string; close(): void }> {
	const server = createServer((client) => {
		client.on("error", () => {});
		relay(client, open).catch(() => client.destroy());
	});
	await once(server.listen(0, "127.0.0.1").unref(), "listening");
	return { url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
