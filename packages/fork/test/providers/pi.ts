import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ROOT, says, serveModel } from "@lpi/testkit";

/** One of pi's modules: the patched source, or the published release when `LPI_UNPATCHED` is set. */
export function load(name: "ai" | "coding-agent", path: string) {
	const file = process.env.LPI_UNPATCHED
		? join(ROOT, `packages/fork/node_modules/upstream-${name}/dist/${path}.js`)
		: join(ROOT, `.core/packages/${name}/src/${path}.ts`);
	return import(realpathSync(file));
}

const { streamSimple } = await load("ai", "api/openai-completions");

/** Sends one prompt through pi's provider to a scripted server. */
export async function ask({ model = {}, options = {}, reply = says("Hello."), prompt = "Hi." }) {
	const server = await serveModel(() => reply);
	const message = await streamSimple(
		{
			id: "qwen",
			api: "openai-completions",
			provider: "local",
			baseUrl: `${server.url}/v1`,
			reasoning: true,
			input: ["text"],
			cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
			contextWindow: 65_536,
			maxTokens: 32_768,
			...model,
		},
		{ messages: [{ role: "user", content: prompt, timestamp: 0 }] },
		{ apiKey: "none", maxRetries: 0, ...options },
	).result();
	server.close();
	return { message, request: server.exchanges[0].request };
}
