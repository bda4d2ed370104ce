import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Said, uses } from "../replies.ts";
import { scenario } from "../scenario.ts";
import { removeScratch, scratch, writeFiles } from "../scratch.ts";
import { serveHttp } from "../server.ts";

const RUNS = 5;
const ENTRIES = 10_000;
const MANUAL = "/usr/share/doc/python3/html/library";

const pages = readdirSync(MANUAL).map((name) => readFileSync(join(MANUAL, name), "utf8"));
const html = pages.join("");
const sentences = [...html.matchAll(/<p>([^<]{80,200})/g)].map(([, text]) => text.replace(/\s+/g, " "));
const entries = Array.from({ length: ENTRIES }, (_, at) => `${sentences[at % sentences.length]} (${at})`);
const site = await serveHttp(({ url = "" }, response) =>
	response.writeHead(200, { "content-type": "text/html" }).end(html.slice(0, Number(url.slice(1)) * 1e6)),
);

const [cwd, home] = [scratch(), scratch()];
await scenario([uses("facts_add", { claim: "A start.", url: "https://a.test/" })], { cwd, home });
const projects = join(home, ".pi/agent/lpi/projects");
const facts = entries.map((claim, at) => ({ id: `${at}`, claim, url: `https://${at}.test/`, confidence: "INFERRED" }));
writeFiles(join(projects, readdirSync(projects)[0]), {
	"MEMORY.md": entries.map((text) => `- ${text}\n`).join(""),
	"facts.jsonl": [{ format: 1 }, ...facts].map((row) => `${JSON.stringify(row)}\n`).join(""),
});

const goal = "default timeout of a socket connection";
const CALLS: Record<string, Said> = {
	"web_fetch, 0.5 MB": uses("web_fetch", { url: `${site.url}/0.5`, goal }),
	"web_fetch, 5 MB": uses("web_fetch", { url: `${site.url}/5`, goal }),
	"web_fetch, 19 MB": uses("web_fetch", { url: `${site.url}/19`, goal }),
	"memory_search, 10,000 notes": uses("memory_search", { query: goal }),
	"facts_recall, 10,000 facts": uses("facts_recall", { query: goal }),
	"facts_add, 10,000 facts": uses("facts_add", { claim: entries[7], url: "https://b.test/" }),
};

console.log(`Milliseconds in the tool, on its first call in a new process, over ${RUNS} runs: least, median`);
for (const [name, call] of Object.entries(CALLS)) {
	const times: number[] = [];
	for (let run = 0; run < RUNS; run++) {
		const { events } = await scenario([call], { cwd, home, args: ["--mode", "json"], window: 16_384 });
		const { isError, durationMs, content } = events().find(({ message }) => message?.role === "toolResult").message;
		if (isError) throw new Error(`${name}: ${content[0].text}`);
		times.push(Math.round(durationMs));
	}
	times.sort((a, b) => a - b);
	console.log(`${name}: ${times[0]}, ${times[RUNS >> 1]}`);
}
site.close();
removeScratch();
