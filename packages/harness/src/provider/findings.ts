// The rows that `lpi doctor` and `/server` show.
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { type Discovery, NOTHING_FOUND } from "@lpi/models/servers/discover";
import { ASSUMED, usefulWindow } from "@lpi/models/servers/guesses";
import type { Finding } from "../shared/findings.ts";
import { plural } from "../shared/text.ts";
import type { Entry, Tuning } from "./entries.ts";
import { howToResize } from "./window.ts";

type Row = Finding & { data?: object };

/** Below this, a file of ordinary length and a reply do not fit together. */
const CRAMPED = 8192;

const ORNITH_FIX =
	"A stock Ornith GGUF's template is broken. Use KikoCis/Ornith-1.0-9B-Ollama-fixed-GGUF from Hugging Face.";
const TEMPLATE_FIX = "Choose a model that is trained for tools, or give llama-server a better --chat-template-file.";

export function serverFindings({ servers, problems, choice }: Discovery): Row[] {
	const running = servers.map(({ kind, url, models }): Row => {
		const loaded = models.filter((model) => model.loaded).length;
		const text = `${ADAPTERS[kind].title} at ${url}: ${plural(models.length, "chat model")}, ${loaded} loaded`;
		return { topic: "server", status: "ok", text, data: { kind, url } };
	});
	const faults = (servers.length + problems.length > 0 ? problems : [NOTHING_FOUND]).map(
		({ text, fix, ...data }): Row => ({ topic: "server", status: choice ? "note" : "problem", text, fix, data }),
	);
	return [...running, ...faults];
}

function thinkingText({ profile }: Tuning): string {
	if (profile.unknownThinking) return "thinking unknown";
	const efforts = profile.efforts.length > 0 ? ` (${profile.efforts.join(", ")})` : "";
	return { none: "no thinking", switch: "thinking on or off", always: "always thinks" }[profile.thinking] + efforts;
}

/** `inUse`: this is the model that lpi runs, so its faults are problems and not notes. */
export function modelFindings(entry: Entry, tuning: Tuning, inUse: boolean): Row[] {
	const { provider, id, server, model } = entry;
	const { window, windowSource, profile } = tuning;
	const { loaded, cloud = false, tools = null, backend } = model;
	const { thinking, efforts, vision } = profile;
	const family = profile.family?.name ?? null;
	const state = [inUse && "in use", loaded && "loaded", cloud && "cloud", backend].filter(Boolean).join(", ");
	const facts = [
		`window ${window.toLocaleString("en")} (${windowSource})`,
		thinkingText(tuning),
		vision ? "vision" : "text only",
		tools && "calls tools",
	];
	const name = `${provider}/${id}`;
	const rows: Row[] = [
		{
			topic: "model",
			status: "ok",
			text: `${name}${state && ` [${state}]`}: ${facts.filter(Boolean).join(", ")}`,
			data: {
				provider,
				id,
				url: server.url,
				default: inUse,
				loaded,
				cloud,
				family,
				backend,
				window,
				windowSource,
				thinking,
				efforts,
				vision,
				tools,
			},
		},
	];
	const add = (status: Finding["status"], text: string, fix: string) =>
		rows.push({ topic: "model", status, text, fix });
	const serious = inUse ? "problem" : "note";
	if (tools === false) {
		add(serious, `The template of ${name} cannot call tools.`, family === "ornith" ? ORNITH_FIX : TEMPLATE_FIX);
	} else if (tools === null && family === "ornith") {
		add("note", `The server does not show whether the template of ${name} can call tools.`, ORNITH_FIX);
	}
	const wider = usefulWindow(model.maxWindow);
	const isMeasured = loaded && model.windowSource !== ASSUMED && ADAPTERS[server.kind].resize !== "request";
	if (isMeasured && window > model.window && windowSource.endsWith(".json")) {
		const text = `${windowSource} gives ${name} ${plural(window, "token")}, but the server has it at ${model.window.toLocaleString("en")}.`;
		add(serious, text, `Take the window out of ${windowSource}.`);
	} else if (window < CRAMPED && wider > window) {
		add(serious, `${name} has a window of only ${plural(window, "token")}.`, howToResize(entry, wider));
	} else if (windowSource === ASSUMED && loaded) {
		add("note", `The window of ${name} is a guess.`, `Give the real one with --context, or as "window" in lpi.json.`);
	}
	return rows;
}
