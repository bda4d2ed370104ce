import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { calls, MODEL, runs, says, scenario, scratch, serveModel, uses, wireText, writes } from "@lpi/testkit";
import { describe, expect, test } from "vitest";
import { readAgent } from "../../src/subagents/agents.ts";

const task = (args = {}) => uses("task", { prompt: "Count the files.", ...args });
const isChild = (request) => wireText(request.messages[0]).startsWith("Subagent");
const names = (request) => request.tools.map((tool) => tool.function.name);

describe("task", () => {
	test("runs in a context of its own, which shares no start with the parent's", async () => {
		const run = await scenario([task(), writes("n.txt", "17"), says("There are 17."), says("17 files.")], {
			prompt: "Top secret plan.",
		});
		const [parent, child] = run.requests;
		expect(JSON.stringify(child)).not.toContain("Top secret");
		expect(run.exchanges[1].prompt - run.exchanges[1].prefilled).toBeLessThan(5);
		expect(names(child)[0]).not.toBe(names(parent)[0]);
		expect(run).toMatchObject({ results: ["There are 17."], stdout: "17 files.\n", exitCode: 0 });
		expect(run.file("n.txt")).toBe("17");
	});

	test("a subagent cannot start another, and has the parent's permissions", async () => {
		const wipe = (_request, { home }) => runs(`rm -rf ${home}/keep`);
		const run = await scenario([calls("delegate", { prompt: "Go." }), task(), wipe, says("Could not.")], {
			homeFiles: { "keep/a": "" },
		});
		expect(wireText(run.requests[2].messages.at(-1))).toContain('no tool "task"');
		expect(existsSync(join(run.home, "keep/a"))).toBe(true);
	});

	test.each([
		["empty", says("")],
		["cut off", { content: "There are", finish: "length" }],
	])("an answer that is %s is an error", async (_what, reply) => {
		const run = await scenario((request, { turn }) =>
			isChild(request) ? reply : turn === 0 ? task() : says("It failed."),
		);
		expect(run.results[0]).toMatch(/The subagent (did not finish|gave no answer)/);
	});

	test("an agent file sets the prompt, tools and turn limit", async () => {
		const homeFiles = { ".pi/agent/agents/Scout.md": "---\ntools: bash\nmax_turns: 2\n---\nYou scout." };
		const script = (request, { turn }) =>
			isChild(request) ? runs(`echo ${turn}`) : turn === 0 ? task({ agent: "scout" }) : says("Gave up.");
		const run = await scenario(script, { homeFiles });
		const children = run.requests.filter(isChild);
		expect([children.length, names(children[0])]).toEqual([2, ["bash"]]);
		expect(wireText(children[0].messages[0])).toContain("You scout.");
		expect(run.results[0]).toContain("did not finish");
		expect(run.exitCode).toBe(0);
	});

	test("an agent may have pi's search tools, and a wrong name is answered with each agent's purpose", async () => {
		const homeFiles = { ".pi/agent/agents/scout.md": "---\ndescription: Finds\ntools: read, grep, ls\n---\nScout." };
		const run = await scenario([task({ agent: "scout" }), says("Seen."), task({ agent: "spy" })], { homeFiles });
		expect(names(run.requests[1]).sort()).toEqual(["grep", "ls", "read"]);
		expect(run.results[1]).toContain("\nscout: Finds");
	});

	test("an untrusted project's agents and disabled default agents are not offered", async () => {
		const options = { files: { ".pi/agents/mine.md": "Mine." }, settings: { disableDefaultAgents: true } };
		expect((await scenario([task()], options)).results[0]).toContain("No agent is set up");
		const trusted = await scenario([task(), says("Ran.")], { ...options, args: ["--approve"] });
		expect(wireText(trusted.requests[1].messages[0])).toContain("Mine.");
	});

	async function withTeamModels(script, { settings = {}, homeFiles = {} } = {}) {
		const team = await serveModel((request) => says(`I am ${request.model}.`));
		const models = ["called", "filed", "global"].map((id) => ({ id }));
		const providers = { team: { baseUrl: `${team.url}/v1`, api: "openai-completions", apiKey: "x", models } };
		return scenario(script, { settings, homeFiles: { ...homeFiles, ".pi/agent/models.json": { providers } } }).finally(
			team.close,
		);
	}

	test("a call may name the loaded model, but not just any that pi can reach", async () => {
		const run = await withTeamModels([task({ model: "team/called" }), task({ model: MODEL }), says("Ran.")]);
		expect(run.results).toEqual([expect.stringContaining("neither loaded nor listed"), "Ran."]);
	});

	test("the model is the call's, else the file's, else globalDefaultModel", async () => {
		const run = await withTeamModels([task({ agent: "own", model: "called" }), task({ agent: "own" }), task()], {
			settings: { globalDefaultModel: "team/global", subagentModels: ["called"] },
			homeFiles: { ".pi/agent/agents/own.md": "---\nmodel: filed\n---\nWork." },
		});
		expect(run.results).toEqual(["I am called.", "I am filed.", "I am global."]);
	});

	test("on a server with one slot, subagents run one at a time", async () => {
		let [running, most] = [0, 0];
		const run = await scenario(async (request, { turn }) => {
			if (!isChild(request)) return turn === 0 ? task({ more: ["Second.", "Third."] }) : says("Done.");
			most = Math.max(most, ++running);
			await sleep(300);
			running--;
			return says(`Did: ${wireText(request.messages[1])}`);
		});
		expect(most).toBe(1);
		expect(run.results[0]).toMatch(/Task 1\nDid: Count[\s\S]*Task 3\nDid: Third/);
	});
});

describe("agent files", () => {
	const read = (text) => readAgent("a", join(scratch({ "a.md": text }), "a.md"));

	test("read the same however they were saved", () => {
		const clean = read("---\ntools: [read, bash]\nmax_turns: 3\nthinking: off\n---\nWork.\n");
		expect(clean).toEqual({ name: "a", tools: ["read", "bash"], maxturns: 3, thinking: "off", prompt: "Work." });
		expect(
			read('\ufeff\r\n---\r\nTools: Read, Bash\r\n\r\nmaxTurns: "3"\r\nThinking: OFF\r\nmodel:\r\n---\r\n\r\nWork.'),
		).toEqual(clean);
	});

	test("a bad value names the file and the field", () => {
		expect(() => read("---\nmax_turns: many\n---\nWork.")).toThrow(/a\.md: "maxturns" must be integer/);
	});
});
