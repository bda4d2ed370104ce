import { networkInterfaces } from "node:os";
import { readCommandLine } from "../shared/commands/index.ts";
import { needOf } from "./needs.ts";
import { type Probe, probe, remembering } from "./probe.ts";
import { firstHops } from "./routes.ts";

/** A loop over many addresses is judged by its first few. */
const MOST_NEEDS = 4;

const offline = (program: string, host: string, cause: string): string =>
	`OFFLINE: ${program} needs ${host}, which cannot be reached: ${cause}. Nothing ran. Do not retry. Go on with what is on this machine, or say what is missing.`;

/** cargo cannot be asked for its default registry, so for it only a machine with no network at all is offline. */
const hasNetwork = () =>
	Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal));

/** Gives the result for a command line that needs a host out of reach, and nothing for any other. */
export function createGuard(ask: Probe = probe) {
	const check = remembering(ask);
	return async (line: string, cwd: string, base = process.env): Promise<string | undefined> => {
		let needs = 0;
		for (const call of readCommandLine(line, cwd, base).calls) {
			// A sourced file or a changed setting may name a mirror or a proxy for what follows.
			if (call.args.includes("config") || (/^(source|\.)$/.test(call.program) && !/activate$/.test(call.args[0])))
				return;
			const env = { ...base, ...Object.fromEntries([...call.vars].map(([name, [value]]) => [name, value])) };
			// A command whose need cannot be told is left to fail by itself.
			const need = await needOf(call, env).catch(() => undefined);
			if (need?.urls.length === 0 && call.program === "cargo" && !hasNetwork())
				return offline("cargo", "its registry", "there is no network");
			const hops = need ? firstHops(need, env) : [];
			if (hops.length === 0) continue;
			const causes = hops.map(async (hop) => {
				const cause = await check(hop);
				if (cause) throw cause;
			});
			const cause = await Promise.any(causes).catch(({ errors }: AggregateError): string => errors[0]);
			if (cause) return offline(call.program, hops[0].host, cause);
			if (++needs === MOST_NEEDS) return;
		}
	};
}
