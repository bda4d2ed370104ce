import { launch, says, scratch, serveModel } from "@lpi/testkit";
import { expect, test } from "vitest";

test("doctor shows the model and its window, asks the model nothing, and says the same as JSON", async () => {
	const server = await serveModel(() => says(""), { window: 16_384 });
	const options = { cwd: scratch({ ".pi/lpi.json": { gates: ["true"] } }), env: { CHROME_PATH: "/nowhere" } };
	const text = await launch(["doctor", "--server", server.url], options);
	const json = await launch(["doctor", "--json", "--server", server.url], options);
	server.close();
	expect([text.exitCode, json.exitCode, server.exchanges]).toEqual([0, 0, []]);
	expect(text.stdout).toMatch(/not trusted[\s\S]*16,384[\s\S]*No Chrome.*\n +Fix: Install/);
	for (const finding of JSON.parse(json.stdout).findings) expect(text.stdout).toContain(finding.text.split("\n")[0]);
});

test("a server that is down is a problem with a fix, and exit 1", async () => {
	const server = await serveModel(() => says(""));
	server.close();
	const run = await launch(["doctor", "--json", "--server", server.url]);
	expect(run.exitCode).toBe(1);
	expect(JSON.parse(run.stdout).findings).toContainEqual(
		expect.objectContaining({ status: "problem", fix: expect.any(String) }),
	);
});

test("--help shows lpi's own commands and flags before pi's", async () => {
	const { stdout, exitCode } = await launch(["--help"]);
	expect(exitCode).toBe(0);
	expect(stdout).toMatch(/lpi doctor[\s\S]*--gate[\s\S]*--thinking/);
});

test.each(["doctor", "undo", "site", "orn", "box"])("%s has --help, and a bad option is exit 2", async (command) => {
	expect(await launch([command, "--help"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(command) });
	expect((await launch([command, "--colour"])).exitCode).toBe(2);
});
