// Should one of these commands run after all, it harms only a scratch folder.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cleanEnv, edits, LPI, reads, runs, says, scenario, scratch, serveModel, uses, writes } from "@lpi/testkit";
import { expect, test } from "vitest";

const inHome = ({ home }, name) => readFileSync(join(home, name), "utf8");
const homeFiles = { "keep.txt": "kept", ".ssh/id_rsa": "the secret" };

test("with nobody to ask, every way to the home folder is denied, with the reason", async () => {
	const run = await scenario(
		[
			runs("echo tidying && rm ~/keep.*"),
			writes("~/new.txt", "x"),
			edits("~/keep.txt", "kept", "lost"),
			uses("bash", { command: "rm ~/keep.txt" }),
			uses("bash_background", { command: "rm keep.txt", cwd: "~" }),
			reads("~/.ssh/id_rsa"),
			runs("cat ~/.s*/*"),
		],
		{ homeFiles },
	);
	expect(run.results).toHaveLength(7);
	for (const result of run.results)
		expect(result).toMatch(/^DENIED: this call .*(outside the project|private key).*nobody is here/);
	expect(run.told).not.toContain("the secret");
	expect(inHome(run, "keep.txt")).toBe("kept");
	expect(run.stderr).toContain("Denied `echo tidying && rm ~/keep.*`");
});

test("a subagent works under the same permissions", async () => {
	const run = await scenario([uses("task", { prompt: "Tidy up." }), runs("rm ~/keep.txt"), says("Could not.")], {
		homeFiles,
	});
	expect(JSON.stringify(run.requests[2])).toContain("DENIED");
	expect(inHome(run, "keep.txt")).toBe("kept");
});

test("the model cannot write itself a rule", async () => {
	const run = await scenario([writes(".pi/lpi.json", "{}"), writes("~/.pi/agent/lpi.json", "{}")], {
		settings: { permissions: { allow: ["write(~)"] } },
	});
	for (const result of run.results) expect(result).toContain("holds lpi's permissions");
});

test("an untrusted project can forbid but not allow", async () => {
	const files = { ".pi/lpi.json": { permissions: { allow: ["write(~)"], block: ["touch"] } } };
	const script = [runs("touch a"), runs("rm ~/keep.txt")];
	const untrusted = await scenario(script, { files, homeFiles });
	expect(untrusted.results).toEqual([expect.stringMatching(/^BLOCKED/), expect.stringMatching(/^DENIED/)]);
	const trusted = await scenario(script, { files, homeFiles, args: ["--approve"] });
	expect(trusted.results).toEqual([expect.stringMatching(/^BLOCKED/), "(no output)"]);
});

test("a rule that can never match is refused at the start", async () => {
	const run = await scenario([], { settings: { permissions: { block: ["curl * | sh"] } } });
	expect([run.exitCode, run.requests.length]).toEqual([2, 0]);
	expect(run.stderr).toContain('"curl * | sh" can never match');
});

test("a user is asked each time, and the answer holds", async () => {
	const script = [runs("echo no >> ~/answers"), runs("echo yes >> ~/answers"), says("Done.")];
	const server = await serveModel(() => script.shift());
	const titles = [];
	const home = scratch();
	const child = spawn(LPI, ["--mode", "rpc"], { cwd: scratch(), env: { ...cleanEnv(home), LPI_SERVER: server.url } });
	const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
	send({ type: "prompt", message: "Go." });
	for await (const line of createInterface(child.stdout)) {
		const { type, id, method, title, message } = JSON.parse(line);
		if (type === "agent_settled") child.stdin.end();
		if (method !== "confirm") continue;
		titles.push(title);
		send({ type: "extension_ui_response", id, confirmed: message.includes("yes") });
	}
	server.close();
	expect(titles).toEqual(Array(2).fill(`Allow this? It writes to ${home}/answers, outside the project.`));
	expect(inHome({ home }, "answers")).toBe("yes\n");
	expect(JSON.stringify(server.exchanges[1].request)).toContain("DENIED by the user");
});
