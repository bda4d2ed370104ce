import { chmodSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { says, scratch, serveModel, uses, wireText } from "@lpi/testkit";
import { vi } from "vitest";
import { createLpiSession } from "../../src/sdk.ts";

export const PNG = Buffer.from(
	"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
	"base64",
);

export const mac = (args) => uses("macos_harness", args);

/** Plays a script in a session that takes this machine for a Mac, with `programs` first on PATH. */
export async function onMac(programs, script, { flags = {}, onSession = (_session) => {} } = {}) {
	const bin = scratch(programs);
	for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755);
	const cwd = scratch({ "a shot.png": PNG });
	const server = await serveModel(() => script.shift() ?? says("Done."), { vision: true });
	const platform = Object.getOwnPropertyDescriptor(process, "platform");
	vi.stubEnv("PI_CODING_AGENT_DIR", scratch({ "lpi.json": { features: { undo: false } } }));
	vi.stubEnv("MACOS_HARNESS_HOME", scratch());
	vi.stubEnv("PATH", bin + delimiter + process.env.PATH);
	Object.defineProperty(process, "platform", { value: "darwin" });
	try {
		const { session, run, close } = await createLpiSession({ cwd, flags: { server: server.url, ...flags } });
		onSession(session);
		await run("Take a screenshot of the Finder window.").finally(close);
	} finally {
		Object.defineProperty(process, "platform", platform);
		vi.unstubAllEnvs();
		server.close();
	}
	const { messages } = server.exchanges.at(-1).request;
	return {
		cwd,
		bin,
		sent: JSON.stringify(messages),
		results: messages.filter(({ role }) => role === "tool").map(wireText),
	};
}
