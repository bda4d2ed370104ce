import { connect } from "node:net";
import type { Endpoint } from "./routes.ts";

/** Gives the reason why an endpoint is out of reach, or nothing. */
export type Probe = (endpoint: Endpoint) => Promise<string | undefined>;

const PATIENCE_MS = 4000;
const REMEMBERED_MS = 20_000;

/** A refusal is not here: it shows that the network works, and the command reports it at once by itself. */
const CAUSES: Record<string, string> = {
	ENOTFOUND: "its name does not resolve",
	EAI_AGAIN: "no name server answers",
	ESERVFAIL: "no name server answers",
	ETIMEOUT: "no name server answers",
	ENETUNREACH: "there is no network",
	ENETDOWN: "there is no network",
	EADDRNOTAVAIL: "there is no network",
	EHOSTUNREACH: "there is no route to it",
};

/** Opens one TCP connection, and sends nothing. */
export const probe: Probe = ({ host, port }) =>
	new Promise((resolve) => {
		const socket = connect({ host, port, autoSelectFamily: true });
		const timer = setTimeout(settle, PATIENCE_MS, `it did not answer in ${PATIENCE_MS / 1000} s`);
		socket.on("connect", () => settle()).on("error", ({ code = "" }: NodeJS.ErrnoException) => settle(CAUSES[code]));

		function settle(cause?: string): void {
			clearTimeout(timer);
			socket.destroy();
			resolve(cause);
		}
	});

export function remembering(ask: Probe): Probe {
	const answers = new Map<string, { at: number; cause: ReturnType<Probe> }>();
	return (endpoint) => {
		const key = `${endpoint.host}:${endpoint.port}`;
		const known = answers.get(key);
		const answer = known && Date.now() - known.at < REMEMBERED_MS ? known : { at: Date.now(), cause: ask(endpoint) };
		answers.set(key, answer);
		return answer.cause;
	};
}
