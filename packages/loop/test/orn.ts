import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, type Step, says, scratch, serveModel } from "@lpi/testkit";

/** Runs `lpi orn` against a scripted model. A list is played once and followed by "Done.". */
export async function orn(args: string[], script: Step[] | Step = [], options = {}) {
	const { cwd = scratch(), home = scratch(), env } = options;
	let turn = 0;
	const server = await serveModel((request) => {
		const step = Array.isArray(script) ? (script[turn++] ?? says("Done.")) : script;
		return typeof step === "function" ? step(request, { cwd, home, turn }) : step;
	}, options);
	const result = await launch(["orn", ...args], { ...options, cwd, home, env: { LPI_SERVER: server.url, ...env } });
	server.close();
	const runs = join(cwd, "runs");
	const records = () =>
		readdirSync(runs)
			.filter((name) => name.endsWith(".json"))
			.map((name) => readJson(runs, name))
			.sort((one, other) => one.timestamp.localeCompare(other.timestamp));
	return { ...result, requests: server.exchanges.map(({ request }) => request), exchanges: server.exchanges, records };
}

export const read = (...parts: string[]) => readFileSync(join(...parts), "utf8");
export const readJson = (...parts: string[]) => JSON.parse(read(...parts));
