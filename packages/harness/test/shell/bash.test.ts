import { calls, MODEL, runs, scenario, uses } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { expect, test } from "vitest";

const QUICK = { shell: { limit: 30, quiet: 0.5 } };
const server = (port = "0") =>
	`node -e "s=require('http').createServer((q,r)=>{console.log('hit');r.end('pong')}).listen(${port},'127.0.0.1',()=>{require('fs').writeFileSync('port',''+s.address().port);console.log('listening')})"`;
const UNTIL_UP = "until [ -s port ]; do sleep 0.1; done";
const FETCH = `node -e "fetch('http://127.0.0.1:$(cat port)').then(r=>r.text()).then(console.log)"`;

test("both streams come in order, with the exit code", async () => {
	const run = await scenario([
		runs("echo a; echo b >&2; echo c > /dev/stdout; echo d > /dev/stderr; exit 3"),
		runs("true"),
	]);
	expect(run.results).toEqual(["a\nb\nc\nd\n\nCommand exited with code 3", "(no output)"]);
});

test("pi's shell settings and variables apply", async () => {
	const run = await scenario([runs('echo "$0 $GREETING $PI_MODEL $LPI_SCRIPT"')], {
		homeFiles: { ".pi/agent/settings.json": { shellPath: "/bin/sh", shellCommandPrefix: "GREETING=hello" } },
	});
	expect(run.results[0].trim()).toBe(`/bin/sh hello ${MODEL}`);
});

test("a server in the foreground moves to the background, and can be read and stopped", async () => {
	const run = await scenario(
		[
			runs(server()),
			runs(FETCH),
			uses("background_status", { name: "job1" }),
			uses("background_kill", { name: "job1" }),
			runs(FETCH),
		],
		{ settings: QUICK },
	);
	const [moved, fetched, status, killed, refused] = run.results;
	expect(moved).toMatch(/^listening\n\nRunning in the background as job1/);
	expect(fetched.trim()).toBe("pong");
	expect(status).toMatch(/^hit\n\njob1: running/);
	expect(killed).toContain("job1: stopped");
	expect(refused).toContain("ECONNREFUSED");
	expect(run.exitCode).toBe(0);
});

test.each(["&", "> log 2>&1 &"])("`server %s` keeps serving and gets a handle", async (ending) => {
	const run = await scenario([runs(`${server()} ${ending}`), runs(`${UNTIL_UP}; ${FETCH}; ${FETCH}`)]);
	expect(run.results[0]).toContain("as job1");
	expect(run.results[1].trim()).toBe("pong\npong");
});

test("a slow command moves to the background, and the run does not end before its result is seen", async () => {
	const run = await scenario(
		[
			runs("echo begun; until [ -e go ]; do sleep 0.1; done; echo broken; exit 2"),
			{ content: "All good." },
			runs("touch go"),
			uses("background_wait", { name: "job1", timeout: 30 }),
		],
		{ settings: { shell: { limit: 1 } } },
	);
	expect(run.results[0]).toMatch(/^begun\n\nNot finished after 1 s/);
	expect(run.told).toContain("You have not seen how");
	expect(run.results[2]).toMatch(/^broken\n\njob1: exited with code 2/);
});

test("the call's own timeout ends the command", async () => {
	const run = await scenario([calls("bash", { command: "sleep 60", timeout: 0.3 }), uses("background_status")]);
	expect(run.results[0]).toContain("Command timed out after 0.3 seconds");
	expect(run.results[1]).toBe("There are no background jobs.");
});

test.runIf(has("ss") || has("lsof"))("a port conflict names the job that holds the port", async () => {
	const run = await scenario([
		uses("bash_background", { command: server(), name: "web" }),
		runs(`${UNTIL_UP}; ${server("$(cat port)")}`),
		uses("bash_background", { command: "true", name: "web" }),
		runs(`${server("$(cat port)")} & wait`),
	]);
	expect(run.results[1]).toContain(`PORT CONFLICT: your job web already serves port ${run.file("port")}`);
	expect(run.results[2]).toContain("web is already running");
	expect(run.results[3]).toContain("PORT CONFLICT");
});

test("a tool's name typed as a command gets a hint", async () => {
	const run = await scenario([
		runs("background_status job1"),
		runs('bash_background({"command": "ls"})'),
		runs("nope"),
	]);
	expect(run.results[0]).toContain('background_status is a tool, not a shell command. Call use({"tool":');
	expect(run.results[1]).toContain("bash_background is a tool");
	expect(run.results[2]).not.toContain("is a tool");
});

test("nothing waits for a terminal", async () => {
	const run = await scenario(
		[
			runs("git init -q . && git add -A && git -c user.name=a -c user.email=a@b commit"),
			runs("read -r answer; echo read $?; cat < /dev/tty"),
		],
		{ files: { "a.txt": "a" }, env: { EDITOR: "sleep 600", GIT_EDITOR: "sleep 600;" } },
	);
	expect(run.results[0]).toContain("empty commit message");
	expect(run.results[1]).toMatch(/read 1\n.*\/dev\/tty/);
});

test("a command past the system's limit is refused with the way round it", async () => {
	const run = await scenario([runs("true")], {
		homeFiles: { ".pi/agent/settings.json": { shellCommandPrefix: `# ${"x".repeat(140_000)}` } },
	});
	expect(run.results[0]).toContain("too long for a shell");
});
