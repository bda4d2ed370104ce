import { ndjson, ollamaRoutes } from "@lpi/testkit/makes";
import { expect, test } from "vitest";
import { against } from "../provider/run.ts";

test("a stream that repeats itself on Ollama's own API is hung up on before the next request", async () => {
	let hungUp: Promise<void> | undefined;
	const line = `${JSON.stringify({ message: { thinking: "Wait, I should check again. " } })}\n`;
	const answer = ndjson({ message: { content: "Fine." }, done: true });
	const chat = {
		raw(response) {
			// Ollama answers one request at a time.
			if (hungUp) return hungUp.then(() => answer.raw(response));
			const timer = setInterval(() => response.write(line), 2);
			hungUp = new Promise((done) => response.on("close", () => done(clearInterval(timer))));
		},
	};
	const run = await against({ ...ollamaRoutes({ "qwen3:8b": {} }), "/api/chat": chat });
	expect([run.exitCode, run.stdout, run.chats.length]).toEqual([0, "Fine.\n", 2]);
});
