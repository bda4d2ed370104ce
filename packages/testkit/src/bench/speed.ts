import type { ChildProcess } from "node:child_process";
import { readFile } from "node:fs/promises";
import { cpus, totalmem } from "node:os";
import { deltaFrame, frame, openStream, says, sendJson } from "../replies.ts";
import { scratch } from "../scratch.ts";
import { serveHttp, serveModel } from "../server.ts";
import { AGENTS, type Agent, homeFor, runAgent } from "./agents.ts";
import { table, times } from "./page.ts";
import { prose } from "./replay.ts";

const WINDOW = 32_768;
const ROUNDS = 21;
const TURNS = 2000;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Follows a process's peak resident memory, in MiB. It stays 0 where there is no /proc. */
function watchMemory() {
	const watch = {
		peak: 0,
		onSpawn(child: ChildProcess) {
			const timer = setInterval(async () => {
				const status = await readFile(`/proc/${child.pid}/status`, "utf8").catch(() => "");
				watch.peak = Math.max(watch.peak, Number(/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? 0) / 1024);
			}, 4);
			child.on("exit", () => clearInterval(timer));
		},
	};
	return watch;
}

/** `-p hi` from spawn to exit, the agents taking turns. The first round warms the caches and is not counted. */
async function startUp() {
	const server = await serveModel(() => says("Hello."), { window: WINDOW });
	const runs = AGENTS.map((agent) => ({ agent, home: homeFor(agent, server.url, WINDOW), ms: [] as number[] }));
	const cwd = scratch();
	for (let round = 0; round <= ROUNDS; round++) {
		for (const { agent, home, ms } of runs) {
			const started = performance.now();
			const { stdout, stderr } = await runAgent(agent, server.url, ["hi"], { cwd, home });
			if (!stdout.includes("Hello.")) throw new Error(`${agent} did not answer: ${stderr}`);
			if (round > 0) ms.push(performance.now() - started);
		}
	}
	const results = [];
	for (const { agent, home, ms } of runs) {
		const memory = watchMemory();
		await runAgent(agent, server.url, ["hi"], { cwd, home, onSpawn: memory.onSpawn });
		results.push({ start: median(ms), startMemory: memory.peak });
	}
	server.close();
	return results;
}

/** One long run of small reads. An agent's own time is the gap between the end of a reply and its next request. */
async function longRun(agent: Agent) {
	const pages = await serveModel(() => says(""), { window: WINDOW });
	const gaps: number[] = [];
	let repliedAt = 0;
	// Chat requests are answered here, since metering 2,000 of them would take minutes.
	const server = await serveHttp(async ({ method, url }, response, body) => {
		if (method === "GET") {
			const page = await fetch(`${pages.url}${url}`);
			return sendJson(response, await page.json(), page.status);
		}
		const isSummary = body.includes('"tool_choice":"none"') || !body.includes('"tools":[{');
		const turn = isSummary ? gaps.length : gaps.push(performance.now() - repliedAt);
		const call = {
			index: 0,
			id: `call-${turn}`,
			function: { name: "read", arguments: `{"path":"notes/${turn}.txt"}` },
		};
		const done = isSummary || turn > TURNS;
		const frames = [
			deltaFrame(done ? { content: prose(300, turn) } : { reasoning_content: prose(40, turn), tool_calls: [call] }),
			deltaFrame({}, done ? "stop" : "tool_calls"),
			frame({ choices: [], usage: { prompt_tokens: Math.round(body.length / 4), completion_tokens: 70 } }),
		];
		openStream(response).end(`${frames.join("")}data: [DONE]\n\n`);
		repliedAt = performance.now();
	});
	const notes = Array.from({ length: TURNS }, (_, at) => [`notes/${at + 1}.txt`, prose(120, -at - 1)]);
	const memory = watchMemory();
	const where = { cwd: scratch(Object.fromEntries(notes)), home: homeFor(agent, server.url, WINDOW) };
	const { stderr } = await runAgent(agent, server.url, ["Read all the notes."], { ...where, onSpawn: memory.onSpawn });
	server.close();
	pages.close();
	if (gaps.length <= TURNS) throw new Error(`${agent} stopped after ${gaps.length} turns: ${stderr}`);
	return { early: median(gaps.slice(100, 200)), late: median(gaps.slice(TURNS - 100, TURNS)), longMemory: memory.peak };
}

export async function speed(): Promise<string> {
	const starts = await startUp();
	const pi = { ...starts[0], ...(await longRun("pi")) };
	const lpi = { ...starts[1], ...(await longRun("lpi")) };
	const measures: [string, keyof typeof pi][] = [
		["`-p hi` from spawn to exit, ms", "start"],
		["Peak memory of `-p hi`, MiB", "startMemory"],
		["Own time for a turn, at turn 200, ms", "early"],
		["Own time for a turn, at turn 2,000, ms", "late"],
		["Peak memory over 2,000 turns, MiB", "longMemory"],
	];
	const rows = measures
		.filter(([, field]) => lpi[field] > 0)
		.map(([label, field]) => [label, pi[field].toFixed(1), lpi[field].toFixed(1), times(pi[field] / lpi[field])]);
	const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}`;
	return `${table(["", "stock pi", "lpi", "Gain"], rows)}\n\nMeasured on ${machine}. Stock pi ran on Node ${process.versions.node}.`;
}
