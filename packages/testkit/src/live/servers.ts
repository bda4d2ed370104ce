import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveHttp } from "../server.ts";
import { program, run } from "./programs.ts";

export interface LiveModel {
	name: string;
	/** The GGUF file. */
	path: string;
	/** A chat template file for llama-server, where the model's own has no tools. */
	template?: string;
}

export interface LiveServer {
	url: string;
	/** All that the server has printed. */
	log(): string;
	stop(): Promise<void>;
}

async function freeUrl(): Promise<URL> {
	const { url, close } = await serveHttp(() => {});
	close();
	return new URL(url);
}

/** Starts a server in a home folder of its own and waits until `ready` answers 200. */
async function start(command: string, args: string[], ready: URL, env: NodeJS.ProcessEnv = {}) {
	const home = mkdtempSync(join(tmpdir(), "lpi-live-"));
	const fullEnv = { PATH: process.env.PATH, HOME: home, ...env };
	const child = spawn(command, args, { env: fullEnv });
	const exited = once(child, "exit");
	const kill = () => child.kill();
	process.once("exit", kill);
	let log = "";
	for (const stream of [child.stdout, child.stderr]) {
		stream.on("data", (text) => {
			log += text;
		});
	}
	async function stop(): Promise<void> {
		process.off("exit", kill);
		kill();
		await exited;
		rmSync(home, { recursive: true, force: true });
	}
	while (!(await fetch(ready).catch(() => undefined))?.ok) {
		if (child.exitCode !== null || child.signalCode) {
			await stop();
			throw new Error(`${command} ended before it was ready:\n${log.slice(-2000)}`);
		}
		await sleep(100);
	}
	return { url: ready.origin, log: () => log, stop, home, env: fullEnv };
}

/** A real llama-server on a free loopback port. Without a model it is a router: pass `--models-dir` in `args`. */
export async function startLlamaServer(
	model: LiveModel | undefined,
	{ window = 8192, args = [] }: { window?: number; args?: string[] } = {},
): Promise<LiveServer> {
	const url = await freeUrl();
	const flags = [
		...["--host", url.hostname, "--port", url.port, "--ctx-size", String(window)],
		...(model ? ["--model", model.path] : []),
		...(model?.template ? ["--chat-template-file", model.template] : []),
	];
	return start(await program("llama-server"), [...flags, ...args], new URL("/health", url));
}

/** Ollama takes a model's capabilities from its Go template; this one gives it tools and thinking in Qwen3's format. */
const OLLAMA_TEMPLATE = readFileSync(join(import.meta.dirname, "qwen3.gotmpl"), "utf8").trimEnd();

/** A real Ollama on a free loopback port, with this model installed under `model.name`. `modelfile` adds lines. */
export async function startOllama(
	model: LiveModel,
	{ modelfile = "", env }: { modelfile?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<LiveServer> {
	const [ollama, url] = await Promise.all([program("ollama"), freeUrl()]);
	const settings = { OLLAMA_HOST: url.host, OLLAMA_NO_CLOUD: "1", ...env };
	const server = await start(ollama, ["serve"], new URL("/api/version", url), settings);
	const path = join(server.home, "Modelfile");
	writeFileSync(path, `FROM ${model.path}\nTEMPLATE """${OLLAMA_TEMPLATE}"""\n${modelfile}\n`);
	await run(ollama, ["create", model.name, "--file", path], { env: server.env }).catch(async (error) => {
		await server.stop();
		throw error;
	});
	return server;
}
