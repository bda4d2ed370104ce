import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, says, scratch, serveModel } from "@lpi/testkit";
import { expect, test } from "vitest";
import { runOptions } from "../src/commands/box/container.ts";

/** Stands in for podman: notes each call, and on `run` asks the relay's socket for the models. */
const ENGINE = `#!${process.execPath}
const args = process.argv.slice(2);
const { STATE, HAS_IMAGE, EXIT } = process.env;
require("fs").appendFileSync(__filename + ".calls", JSON.stringify(args) + "\\n");
const answer = { info: "true", image: HAS_IMAGE, container: STATE }, [verb] = args;
if (verb in answer) answer[verb] ? console.log(answer[verb]) : process.exit(1);
const relay = /source=([^"]*)",target=.run.lpi/.exec(args.join(" "));
if (relay) require("http").get({ socketPath: relay[1] + "/model.sock", path: "/v1/models", agent: false }, (reply) => reply.pipe(process.stdout));
if (verb === "run") process.exitCode = Number(EXIT ?? 0);`;

const server = await serveModel(() => says("Hello."), { model: "boxed.gguf" });

async function box(args, { env = {}, ...options } = {}) {
	const bin = scratch({ podman: ENGINE });
	chmodSync(join(bin, "podman"), 0o755);
	const run = await launch(["box", ...args], {
		...options,
		env: { PATH: bin, LPI_SERVER: server.url, HAS_IMAGE: "1", ...env },
	});
	const log = join(bin, "podman.calls");
	const calls = existsSync(log)
		? readFileSync(log, "utf8")
				.trim()
				.split("\n")
				.map((line) => JSON.parse(line))
		: [];
	return { ...run, call: (verb) => calls.find(([first]) => first === verb) };
}

test("it builds the image, mounts only the project and its own state, and relays the server", async () => {
	const run = await box(["--", "-p", "a $task"], { env: { HAS_IMAGE: "", EXIT: "3", OPENAI_API_KEY: "secret" } });
	const args = run.call("run");
	expect(run.call("build")).toContain(args.find((arg) => arg.startsWith("localhost/lpi-box:")));
	expect(args.filter((arg) => arg.startsWith("--mount"))).toEqual([
		`--mount=type=bind,"source=${run.cwd}",target=/workspace`,
		expect.stringMatching(/\.pi\/agent\/lpi\/projects\/[^/]+\/box",target=\/home\/lpi$/),
		expect.stringMatching(/lpi-box-\w+",target=\/run\/lpi$/),
	]);
	expect(args).toContain("--cap-drop=ALL");
	expect(args.join(" ")).not.toMatch(/--network|OPENAI/);
	expect(args.slice(-3)).toEqual(["lpi", "-p", "a $task"]);
	expect(run.stdout).toContain("boxed.gguf");
	expect(run.exitCode).toBe(3);
});

test("a project's own settings do not choose the host's port", async () => {
	const cwd = scratch({ ".pi/lpi.json": { server: "http://127.0.0.1:1" } });
	const home = scratch({ ".pi/agent/lpi.json": { server: server.url }, ".pi/agent/trust.json": { [cwd]: true } });
	expect((await box([], { cwd, home, env: { LPI_SERVER: "" } })).stdout).toContain("boxed.gguf");
});

test("a running box takes a shell, but no second lpi", async () => {
	const env = { STATE: "running" };
	expect((await box(["--shell"], { env })).call("exec").at(-1)).toBe("bash");
	expect(await box([], { env })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("is running") });
});

test.each([
	["stop", "stop"],
	["logs", "logs"],
	["remove", "rm"],
])("%s acts on that project's container", async (action, verb) => {
	const project = scratch();
	const started = await box([project]);
	const run = await box([action, project], { env: { STATE: "exited" } });
	expect(started.call("run")).toContain(`--name=${run.call(verb).at(-1)}`);
});

test("what cannot work is refused before a container starts", async () => {
	const home = scratch();
	const gone = await serveModel(() => says(""));
	gone.close();
	for (const [args, options, why] of [
		[["missing"], {}, "is not a folder"],
		[[home], { home }, "would see all of"],
		[[".", "a task"], {}, "after --"],
		[["--", "--server", server.url], {}, "before the --"],
		[["--server", gone.url], {}, gone.url],
		[["--engine", "docker"], {}, "needs docker"],
		[["logs"], {}, "has no box"],
	]) {
		const run = await box(args, options);
		expect(run.stderr).toContain(why);
		expect(run.exitCode).toBeGreaterThan(0);
		expect(run.call("run")).toBeUndefined();
	}
});

test.each([
	["podman", true, 501, ["--userns=keep-id", "--user=501:501"]],
	["podman", false, 0, ["--uidmap=1000:0:1", "--user=1000:1000"]],
	["docker", false, 501, ["--user=501:501"]],
])("%s (rootless: %s) for user %i runs the box as an ordinary user", (name, rootless, uid, expected) => {
	const options = runOptions({ name, rootless }, { name: "box", project: "/a", home: "/b", uid, gid: uid });
	expect(options).toEqual(expect.arrayContaining(expected));
});
