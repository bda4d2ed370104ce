import { parametersIn, soundsLikeChat, usefulWindow } from "./guesses.ts";
import { ask, askIfThere } from "./http.ts";
import type { Adapter, Address, ServedModel } from "./types.ts";

interface Tag {
	name: string;
	remote_host?: string;
	details?: { family?: string; parameter_size?: string };
	/** Only in `/api/ps`. */
	context_length?: number;
}

interface Shown {
	capabilities?: string[];
	/** The Modelfile's, one `name value` a line. */
	parameters?: string;
	model_info?: Record<string, unknown>;
}

const tagsAt = async (address: Address, path: string) => (await askIfThere<{ models?: Tag[] }>(address, path))?.models;

/** Ollama's own default can be 4,096 tokens, so a window counts only if it is larger than lpi's. */
function widest(model: ServedModel, window: number | undefined, windowSource: string): ServedModel {
	return window && window > model.window ? { ...model, window, windowSource } : model;
}

function sketch({ name, remote_host, details }: Tag, running: Tag | undefined, { url }: Address): ServedModel {
	const model = {
		id: name,
		origin: details?.family,
		loaded: Boolean(running),
		cloud: Boolean(remote_host) || /[:-]cloud$/.test(name) || /[/.]ollama\.com$/.test(url),
		window: usefulWindow(),
		windowSource: "lpi's default",
		parameters: parametersIn(details?.parameter_size),
		// Until `/api/show` says otherwise, so that the user's thinking level survives choosing it.
		thinks: true,
		sketchy: true,
	};
	return widest(model, running?.context_length, "the model as Ollama has it loaded");
}

export const ollama: Adapter = {
	title: "Ollama",
	ports: [11434],
	addressIn: (env) => env.OLLAMA_HOST,
	keyVariable: "OLLAMA_API_KEY",
	recognises: async (_listed, address) => Array.isArray(await tagsAt(address, "/api/tags")),
	async models(_listed, address) {
		const [installed = [], running = []] = await Promise.all([
			tagsAt(address, "/api/tags"),
			tagsAt(address, "/api/ps"),
		]);
		return installed
			.filter(({ name }) => soundsLikeChat(name))
			.map((tag) =>
				sketch(
					tag,
					running.find(({ name }) => name === tag.name),
					address,
				),
			);
	},
	async inspect(address, sketched) {
		const shown = await ask<Shown>(address, "/api/show", { body: { model: sketched.id } });
		const { capabilities, parameters = "", model_info = {} } = shown;
		if (capabilities && !capabilities.includes("completion")) return undefined;
		const set = new Map([...parameters.matchAll(/^(\w+)\s+(.*)$/gm)].map(([, name, value]) => [name, value]));
		const trained = Object.entries(model_info).find(([name]) => /^[^.]+\.context_length$/.test(name))?.[1];
		const maxWindow = Number(trained) || undefined;
		const model = widest(sketched, Number(set.get("num_ctx")), "the Modelfile's num_ctx");
		return {
			...model,
			...(maxWindow && maxWindow < model.window && { window: maxWindow, windowSource: "the model's maximum" }),
			maxWindow,
			vision: capabilities?.includes("vision") ?? false,
			tools: capabilities?.includes("tools"),
			thinks: capabilities?.includes("thinking") ?? false,
			ownSampling: [...set.keys()],
			sketchy: false,
		};
	},
	resize: "request",
	howToAddModel: "Download one with: ollama pull qwen3.5",
	effortField: "all",
	reportsCache: false,
	stopsAtWindow: true,
	chat: async (...request) => (await import("./ollama-chat.ts")).chat(...request),
};
