import { ADAPTERS } from "@lpi/models/servers/adapters";
import { HttpError, open, readReply } from "@lpi/models/servers/http";
import type { Server } from "@lpi/models/servers/types";

const CHECKS = 6;

async function isAlive(server: Server, withinMs: number): Promise<boolean> {
	const signal = AbortSignal.timeout(withinMs);
	try {
		await readReply(await open(server, "/v1/models", { signal }));
		return true;
	} catch (error) {
		return error instanceof HttpError || (signal.aborted && Boolean(ADAPTERS[server.kind].deafWhileBusy));
	}
}

/**
 * Tells a slow server from a dead one. While a request is silent the server is asked for its models, and `signal`
 * aborts once it has given no sign of life for `patience` seconds. `onTick` is called at each check.
 */
export function watch(server: Server, patience: number, onTick: () => void) {
	const death = new AbortController();
	const everyMs = Math.ceil((patience * 1000) / CHECKS);
	let heard = false;
	let missed = 0;
	const timer = setInterval(async () => {
		onTick();
		const spoke = heard;
		heard = false;
		missed = spoke || (await isAlive(server, everyMs)) ? 0 : missed + 1;
		if (missed >= CHECKS) death.abort();
	}, everyMs);
	return {
		signal: death.signal,
		heard() {
			heard = true;
		},
		stop: () => clearInterval(timer),
	};
}
