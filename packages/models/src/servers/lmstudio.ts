import { parametersIn, usefulWindow, windowOf } from "./guesses.ts";
import { ask, askIfThere } from "./http.ts";
import type { Adapter, Address, ServedModel } from "./types.ts";

/** From `/api/v1/models`, in 0.4 and later. */
interface Entry {
	key: string;
	type?: string;
	architecture?: string;
	params_string?: string;
	max_context_length?: number;
	loaded_instances?: { id: string; config?: { context_length?: number } }[];
	capabilities?: { vision?: boolean; reasoning?: object };
}

/** From `/api/v0/models`. */
interface OldEntry {
	id: string;
	type?: string;
	arch?: string;
	state?: string;
	max_context_length?: number;
	loaded_context_length?: number;
}

const LOADED = "the instance that LM Studio has loaded";

function describe(entry: Entry): ServedModel[] {
	const { key, architecture, params_string, max_context_length: most, loaded_instances = [], capabilities } = entry;
	const model = {
		origin: `${key} ${architecture ?? ""}`.trim(),
		parameters: parametersIn(params_string),
		vision: capabilities?.vision,
		thinks: capabilities?.reasoning ? true : undefined,
		// Each model has sampling settings in the app, which the API does not show.
		ownSampling: "all" as const,
	};
	if (loaded_instances.length === 0) {
		return [
			{ ...model, id: key, loaded: false, ...windowOf(usefulWindow(most), "lpi's default", most), sketchy: true },
		];
	}
	return loaded_instances.map(({ id, config }) => ({
		...model,
		id,
		loaded: true,
		...windowOf(config?.context_length, LOADED, most),
	}));
}

const describeOld = (entry: OldEntry): ServedModel => ({
	id: entry.id,
	origin: entry.arch,
	loaded: entry.state === "loaded",
	...windowOf(entry.loaded_context_length, LOADED, entry.max_context_length),
	vision: entry.type === "vlm",
	ownSampling: "all",
});

const isForChat = ({ type }: { type?: string }) => !type?.startsWith("embedding");

/** LM Studio answers a route that it lacks with 200 and an `error`, so only the field shows which API it has. */
const entriesAt = async (address: Address) =>
	(await askIfThere<{ models?: Entry[] }>(address, "/api/v1/models"))?.models;

export const lmstudio: Adapter = {
	title: "LM Studio",
	ports: [1234],
	keyVariable: "LM_API_TOKEN",
	ownsDenial: ({ text }) => /LM Studio/i.test(text),
	recognises: async (listed, address) =>
		listed.some(({ owned_by }) => owned_by === "organization_owner") || Boolean((await entriesAt(address))?.[0]?.key),
	async models(_listed, address) {
		const entries = await entriesAt(address);
		if (entries) return entries.filter(isForChat).flatMap(describe);
		const { data = [] } = await ask<{ data?: OldEntry[] }>(address, "/api/v0/models");
		return data.filter(isForChat).map(describeOld);
	},
	async load(address, model, window = model.window, signal) {
		const entries = await entriesAt(address);
		if (!entries) throw new Error(`this version cannot load on request. Run: lms load ${model.id} -c ${window}`);
		const owner = entries.find(({ loaded_instances }) => loaded_instances?.some(({ id }) => id === model.id));
		if (owner && owner.key !== model.id) {
			const again = `lms unload ${model.id}; lms load ${owner.key} --identifier ${model.id} -c ${window}`;
			throw new Error(`it would lose its name. Run: ${again}`);
		}
		const loadAt = (context_length: number) =>
			ask(address, "/api/v1/models/load", { body: { model: model.id, context_length }, signal });
		// Loading a loaded model would add a second copy.
		if (owner) await ask(address, "/api/v1/models/unload", { body: { instance_id: model.id }, signal });
		await loadAt(window).catch(async (error) => {
			// A window that does not fit the memory must not cost the user the model that was running.
			if (owner) await loadAt(model.window).catch(() => {});
			throw error;
		});
	},
	resize: "reload",
	howToAddModel: "Download one in LM Studio, or run: lms get qwen/qwen3.5-9b",
	effortField: "all",
	reportsCache: false,
};
