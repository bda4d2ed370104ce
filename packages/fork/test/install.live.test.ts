import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { launch, STOCK_PI, says, scenario, scratch, writes } from "@lpi/testkit";
import { beforeAll, expect, test } from "vitest";
import { readVersion } from "../src/release/version.ts";
import { asUser, copyOfCheckout, pnpm, userEnv } from "./repo.ts";

const version = readVersion();
const platform = `${process.platform}-${process.arch}`;
const release = scratch();
const passed = (run) => expect(run.exitCode, run.stdout + run.stderr).toBe(0);

beforeAll(async () => {
	const checkout = copyOfCheckout();
	passed(await pnpm(checkout, "package", platform));
	cpSync(join(checkout, "dist/release"), release, { recursive: true });
	rmSync(checkout, { recursive: true });
});

/** A task on a discovered server, held to the gate that the project commits. */
async function doesTheMainJob(options) {
	const run = await scenario([says("Done already."), writes("hello.txt", "hi"), says("Written.")], {
		...options,
		args: ["--approve"],
		files: { ".pi/lpi.json": { gates: ["test -f hello.txt"] } },
	});
	passed(run);
	expect(run.file("hello.txt")).toBe("hi");
}

async function installsBothCommands(...source) {
	const prefix = scratch();
	passed(await asUser(scratch(), "npm", "install", "-g", "--prefix", prefix, ...source));
	return async () => {
		await doesTheMainJob({ program: join(prefix, "bin/lpi"), env: { XDG_CACHE_HOME: scratch() } });
		expect((await launch(["--help"], { program: join(prefix, "bin/orn") })).stdout).toContain("orn run");
	};
}

test("the checksums cover every file", () => {
	const checked = execFileSync("shasum", ["-a", "256", "-c", "SHA256SUMS"], { cwd: release, encoding: "utf8" });
	expect(checked).toBe(`lpi-harness-${version}.tgz: OK\nlpi-${platform}: OK\nlpi-${platform}-${version}.tgz: OK\n`);
});

test("lpi installs from its tarball", async () => {
	const works = await installsBothCommands(join(release, `lpi-${platform}-${version}.tgz`));
	await works();
});

test("lpi installs from a git URL", async () => {
	const repository = copyOfCheckout();
	const works = await installsBothCommands("--install-links", `git+file://${repository}`);
	rmSync(repository, { recursive: true });
	await works();
});

test("the harness installs into stock pi", async () => {
	const home = scratch();
	const env = { ...userEnv(), PATH: process.env.PATH, PI_CODING_AGENT_DIR: join(home, ".pi/agent") };
	const source = `npm:lpi-harness@file:${join(release, `lpi-harness-${version}.tgz`)}`;
	passed(await launch(["install", source], { program: STOCK_PI, env, limitMs: 500_000 }));
	await doesTheMainJob({ program: STOCK_PI, home, env: { PI_OFFLINE: "1" } });
	// The binary shares that package list, and must not load the harness a second time.
	await doesTheMainJob({ home });
});
