import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpError, open, readReply } from "@lpi/models/servers/http";
import { statePath } from "../../shared/paths.ts";
import { spawnOwned } from "../../shared/processes/processes.ts";
import { Failure } from "../../shared/run/endings.ts";
import { readText } from "../../shared/text.ts";
import { projectorOf } from "./on-disk.ts";

export interface OwnServer {
	url: string;
	key: string;
	model: string;
}

const recordPath = () => statePath("llama-server.json");

async function freePort(): Promise<number> {
	const probe = createServer();
	await once(probe.listen(0, "127.0.0.1"), "listening");
	const { port } = probe.address() as AddressInfo;
	await once(probe.close(), "close");
	return port;
}

/** 503 while the model loads, 200 once it is ready, 401 from a stranger on the port, and undefined from nobody. */
const statusOf = (server: OwnServer): Promise<number | undefined> =>
	open(server, "/props", { signal: AbortSignal.timeout(2000) })
		.then(readReply)
		.then(
			({ status }) => status,
			(error) => (error instanceof HttpError ? error.reply.status : undefined),
		);

/** The server that this or another lpi has started, if it is still up. Sharing it keeps a second copy out of memory. */
export async function runningServer(): Promise<OwnServer | undefined> {
	if (!existsSync(recordPath())) return;
	const server: OwnServer = await Promise.resolve()
		.then(() => JSON.parse(readText(recordPath())))
		.catch(() => undefined);
	let status = server && (await statusOf(server));
	for (; status === 503; status = await statusOf(server)) await sleep(200);
	return status === 200 ? server : undefined;
}

/** Starts llama-server on a free loopback port, behind a key, and waits until the model is loaded. It ends with lpi. */
export async function serve(program: string, model: string, window: number): Promise<OwnServer> {
	const port = await freePort();
	const server = { url: `http://127.0.0.1:${port}`, key: randomUUID(), model };
	const projector = projectorOf(model);
	const args = [
		"--model",
		model,
		"--host",
		"127.0.0.1",
		"--port",
		`${port}`,
		"--ctx-size",
		`${window}`,
		"--parallel",
		"1",
		"--jinja",
	];
	const logPath = statePath("llama-server.log");
	mkdirSync(statePath(), { recursive: true });
	const log = openSync(logPath, "w");
	// The key goes by the environment, where other users of the machine cannot read it.
	const env = { ...process.env, LLAMA_API_KEY: server.key };
	const child = spawnOwned(program, [...args, ...(projector ? ["--mmproj", projector] : [])], {
		stdio: ["ignore", log, log],
		env,
	});
	closeSync(log);
	let ended = false;
	for (const event of ["exit", "error"]) child.once(event, () => (ended = true));
	writeFileSync(recordPath(), JSON.stringify({ version: 1, ...server }), { mode: 0o600 });

	while ((await statusOf(server)) !== 200) {
		if (ended) {
			const cause =
				readText(logPath)
					.split("\n")
					.find((line) => /error|failed/i.test(line)) ?? "it ended with no message";
			throw new Failure(
				"error",
				`llama-server could not load ${basename(model)}: ${cause.trim()}\nIts log is ${logPath}. Try another model, or a smaller --context.`,
			);
		}
		await sleep(100);
	}
	child.unref();
	return server;
}
