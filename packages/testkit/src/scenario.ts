import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type LaunchOptions, launch } from "./launch.ts";
import { type Reply, says } from "./replies.ts";
import { type Files, scratch, writeFiles } from "./scratch.ts";
import { type ServerOptions, serveModel } from "./server.ts";
import { asksForSummary, type ChatRequest, wireText } from "./wire.ts";

export type Step =
	Reply | ((request: ChatRequest, where: { cwd: string; home: string; turn: number }) => Reply | Promise<Reply>);

export interface ScenarioOptions extends ServerOptions, LaunchOptions {
	/** One prompt, or several in a row. */
	prompt?: string | string[];
	args?: string[];
	/** The project's files. */
	files?: Files;
	homeFiles?: Files;
	/** The user's `lpi.json`. */
	settings?: object;
	/** Answers requests for a summary, which take no step of the script. With `false`, they do take one. */
	summary?: Step | false;
}

/**
 * Runs `lpi -p` against a scripted model. A list is played once and followed by "Done."; a single step is played on
 * every turn. Pass an earlier run's `cwd` and `home` to go on where it ended.
 */
export async function scenario(script: Step[] | Step, options: ScenarioOptions = {}) {
	const {
		cwd = scratch(),
		home = scratch(),
		prompt = "Do the task.",
		args = [],
		summary = says("Work is under way."),
	} = options;
	writeFiles(cwd, options.files ?? {});
	writeFiles(home, { ...options.homeFiles, ...(options.settings && { ".pi/agent/lpi.json": options.settings }) });

	let turn = 0;
	const next = () => (Array.isArray(script) ? (script[turn] ?? says("Done.")) : script);
	const server = await serveModel((request) => {
		const summarising = summary && turn > 0 && asksForSummary(request);
		const step = summarising ? summary : next();
		const where = { cwd, home, turn: summarising ? turn : turn++ };
		return typeof step === "function" ? step(request, where) : step;
	}, options);
	const env = { LPI_SERVER: server.url, ...options.env };
	const result = await launch([...args, "-p", ...[prompt].flat()], { ...options, cwd, home, env }).finally(
		server.close,
	);

	const requests = server.exchanges.map(({ request }) => request);
	const lastOf = (...roles: string[]) =>
		(requests.at(-1)?.messages ?? []).filter(({ role }) => roles.includes(role)).map(wireText);
	const bytes = (name: string) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name)) : undefined);
	return {
		...result,
		exchanges: server.exchanges,
		requests,
		/** The tool results in the last request. */
		results: lastOf("tool"),
		/** Everything that the last request says to the model, the system prompt aside. */
		told: lastOf("tool", "user").join("\n"),
		/** The events on stdout, for a run with `--mode json`. */
		events: () =>
			result.stdout
				.split("\n")
				.filter(Boolean)
				.map((line) => JSON.parse(line)),
		bytes,
		file: (name: string) => bytes(name)?.toString(),
	};
}
