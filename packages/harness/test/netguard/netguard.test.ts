import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { LPI, ROOT, runs, scenario, scratch, serveHttp } from "@lpi/testkit";
import { expect, test } from "vitest";
import { createGuard } from "../../src/netguard/guard.ts";
import { probe } from "../../src/netguard/probe.ts";

/** Judges a line with a probe that connects to nothing, and finds only `up.test` within reach. */
async function guard(line, { files = {}, homeFiles = {}, env = {}, cwd = scratch(files) } = {}) {
	const probed = [];
	const result = await createGuard(async ({ host, port }) => {
		probed.push(`${host}:${port}`);
		return host === "up.test" ? undefined : "there is no network";
	})(line, cwd, { PATH: process.env.PATH, HOME: scratch(homeFiles), ...env });
	return { result, probed };
}

test.each([
	["curl -fsSL -H 'Referer: https://b.test' -o out.tar.gz https://a.test/x", {}, "a.test:443"],
	["cd . && timeout 9 wget a.test:8080/x", {}, "a.test:8080"],
	["sudo brew install jq", {}, "ghcr.io:443"],
	["git clone --depth 1 https://a.test/r.git", {}, "a.test:443"],
	["npm i x --registry http://m.test:4873", {}, "m.test:4873"],
	["npm_config_registry=https://m.test pnpm add x", { files: { ".npmrc": "registry=https://n.test" } }, "m.test:443"],
	[
		"cd app && npm ci",
		{ files: { "app/a": "", ".npmrc": "\uFEFF;registry=https://x.test\r\nregistry = https://n.test/\r\n" } },
		"n.test:443",
	],
	[
		"python3 -m pip install x",
		{ homeFiles: { ".config/pip/pip.conf": "[global]\nindex-url =\n  https://p.test/simple" } },
		"p.test:443",
	],
	["pip3 install -r r.txt", { files: { "r.txt": "--index-url https://r.test\nflask" } }, "r.test:443"],
	["cargo add x", { homeFiles: { ".cargo/config.toml": 'registry = "sparse+https://c.test/"' } }, "c.test:443"],
	["go get x", { env: { GOPROXY: "https://g.test,direct" } }, "g.test:443"],
	["curl https://a.test", { env: { HTTPS_PROXY: "proxy.test:3128" } }, "proxy.test:3128"],
	["export https_proxy=http://u:p@proxy.test; curl https://a.test", {}, "proxy.test:80"],
	["curl https://x.a.test", { env: { https_proxy: "proxy.test:1", NO_PROXY: "b.test, .a.test" } }, "x.a.test:443"],
	["npm i", { files: { ".npmrc": "registry=https://n.test\nhttps-proxy=http://proxy.test:8" } }, "proxy.test:8"],
])("`%s` probes only its own host", async (line, options, host) => {
	const { result, probed } = await guard(line, options);
	expect(probed).toEqual([host]);
	expect(result).toMatch(/^OFFLINE: .* there is no network/);
});

test.each([
	["npm test; npm run install; pip list; git status; cargo build; echo 'npm install; curl a.test'", {}],
	["curl localhost:3000; curl http://127.0.0.1:1/a; curl 'http://[::1]/'; curl 0.0.0.0:8000", {}],
	["curl http://app.localhost -d @body.json", { env: { http_proxy: "http://proxy.test" } }],
	["curl https://a.test", { env: { https_proxy: "http://127.0.0.1:3128" } }],
	["npm install", { files: { ".npmrc": "registry=http://localhost:4873" } }],
	["npm install --offline; pip install --no-index x; pip install ./a.whl; pip install -e .; git clone ../a", {}],
	['curl "https://$(cat host)/x"; curl --resolve a.test:80:127.0.0.1 a.test', {}],
	["npm config set registry http://localhost:1 && npm install", {}],
])("`%s` is left alone", async (line, options) => {
	expect(await guard(line, options)).toEqual({ result: undefined, probed: [] });
});

test("one index within reach is enough, and a host is probed once", async () => {
	const line = "pip install x -i https://down.test --extra-index-url https://up.test; curl https://up.test/a";
	expect(await guard(line)).toEqual({ result: undefined, probed: ["down.test:443", "up.test:443"] });
});

test("git's own remotes and rewrites count", async () => {
	const cwd = scratch();
	const setUp =
		"git init -q; git remote add origin https://a.test/r; git config url.https://m.test/.insteadOf https://a.test/";
	execFileSync("sh", ["-c", setUp], { cwd });
	for (const line of ["git fetch", "git push origin main"])
		expect((await guard(line, { cwd })).probed).toEqual(["m.test:443"]);
});

test("a host that accepts or refuses is within reach", async () => {
	const server = await serveHttp(() => {});
	const endpoint = { host: "127.0.0.1", port: Number(new URL(server.url).port) };
	expect(await probe(endpoint)).toBeUndefined();
	server.close();
	expect(await probe(endpoint)).toBeUndefined();
});

const isolates = spawnSync("unshare", ["-rn", "ip", "link", "set", "lo", "up"]).status === 0;

// The scripted server must be inside the empty network too, so this file runs itself there.
test.runIf(isolates && !process.env.LPI_TEST_OFFLINE)("in an empty network", { timeout: 100_000 }, () => {
	const inside = [
		"-c",
		'ip link set lo up && exec "$@"',
		"-",
		join(ROOT, "node_modules/.bin/vitest"),
		"run",
		import.meta.filename,
		"-t",
		"fails at once",
	];
	const { stdout } = spawnSync("unshare", ["-rn", "sh", ...inside], {
		cwd: ROOT,
		encoding: "utf8",
		env: { ...process.env, LPI_TEST_OFFLINE: "1", LPI_BIN: LPI, NO_COLOR: "1" },
	});
	expect(stdout).toMatch(/Tests +1 passed/);
});

test.runIf(process.env.LPI_TEST_OFFLINE)("a fetch fails at once, and nothing of its line runs", async () => {
	const run = await scenario([
		runs("touch ran; npm install x --registry https://mirror.invalid"),
		runs("curl http://192.0.2.1/"),
	]);
	expect(run.results).toEqual([
		expect.stringMatching(/^OFFLINE: npm needs mirror.invalid/),
		expect.stringMatching(/^OFFLINE: curl needs 192.0.2.1/),
	]);
	expect([run.file("ran"), run.exitCode]).toEqual([undefined, 0]);
});
