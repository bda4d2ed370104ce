import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { launch, says, scenario, scratch, serveModel } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, onTestFinished, test } from "vitest";

/** A user with hosted keys, an npm package, no fd or rg, and a proxy that notes every request and passes on none. */
async function watchedUser() {
	const attempts = [];
	const proxy = createServer((socket) =>
		socket
			.on("error", () => {})
			.once("data", (bytes) => {
				attempts.push(bytes.toString().split("\r\n")[0]);
				socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
			}),
	);
	await once(proxy.listen(0, "127.0.0.1"), "listening");
	onTestFinished(() => void proxy.close());
	const url = `http://127.0.0.1:${proxy.address().port}`;

	const bin = scratch({ npm: '#!/bin/sh\ncase "$*" in *view*) : > "$0.asked" ;; esac' });
	chmodSync(join(bin, "npm"), 0o755);
	const home = scratch({
		".pi/agent/settings.json": { packages: ["npm:some-package"] },
		".pi/agent/npm/node_modules/some-package/package.json": { name: "some-package", version: "1.0.0" },
	});
	const keys = { OPENAI_API_KEY: "key", OPENROUTER_API_KEY: "key", RADIUS_API_KEY: "key" };
	const env = { ...keys, PATH: bin, HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" };
	return { home, env, outgoing: () => [...attempts, ...(existsSync(join(bin, "npm.asked")) ? ["npm view"] : [])] };
}

test("a run under -p asks nothing of the internet", async () => {
	const user = await watchedUser();
	expect((await scenario([says("Hello.")], user)).stdout).toContain("Hello.");
	expect(user.outgoing()).toEqual([]);
});

test.runIf(has("tmux"))("nor does the TUI, until the user agrees to download fd and rg", async () => {
	const { home, env, outgoing } = await watchedUser();
	const server = await serveModel(() => says("Hello from the model."));
	await using tui = await openTui(["Hi."], { home, env: { ...env, LPI_SERVER: server.url } });
	await tui.shows("Hello from the model.");
	await tui.type("@");
	await tui.shows("Download fd and rg from GitHub?");
	expect(outgoing()).toEqual([]);

	await tui.press("Down", "Enter");
	await tui.shows("Failed to download fd");
	expect(outgoing()).toContainEqual(expect.stringContaining("github.com"));
	server.close();
});

test("lpi update never installs pi, and refreshes catalogues only on request", async () => {
	const user = await watchedUser();
	const marker = join(user.home, "updated");
	const env = { ...user.env, PI_SELF_UPDATE_COMMAND: `/usr/bin/touch ${marker}` };
	for (const args of [[], ["pi"], ["--self", "--force"]]) {
		const run = await launch(["update", ...args], { home: user.home, env });
		expect(run.stderr).toContain("lpi does not update itself");
		expect(run.exitCode).not.toBe(0);
	}
	expect(existsSync(marker)).toBe(false);
	expect(user.outgoing()).toEqual([]);

	await launch(["update", "--models"], user);
	expect(user.outgoing()).toContainEqual(expect.stringContaining("pi.dev"));
});
