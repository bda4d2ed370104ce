import { says, scratch, serveModel } from "@lpi/testkit";
import { expect, test } from "vitest";
import { load } from "./pi.ts";

const pi = await load("coding-agent", "index");

test("an abort reaches a handler that is at work before the run settles", async () => {
	const server = await serveModel(() => says("Done."));
	const local = { baseUrl: `${server.url}/v1`, api: "openai-completions", apiKey: "none", models: [{ id: "qwen" }] };
	const seen = [];
	const gate = (api) =>
		api.on("agent_before_settle", (_event, { signal }) => {
			seen.push(signal?.aborted);
			void session.abort();
			seen.push(signal?.aborted);
		});
	const services = await pi.createAgentSessionServices({
		cwd: scratch(),
		agentDir: scratch({ "models.json": { providers: { local } } }),
		resourceLoaderOptions: { extensionFactories: [gate] },
	});
	const { session } = await pi.createAgentSessionFromServices({
		services,
		model: services.modelRuntime.getModel("local", "qwen"),
		sessionManager: pi.SessionManager.inMemory(),
	});
	await session.prompt("Go.");
	server.close();
	expect(seen).toEqual([false, true]);
});
