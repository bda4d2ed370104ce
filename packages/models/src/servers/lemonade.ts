import { sameServer } from "./address.ts";
import { soundsLikeChat, windowOf } from "./guesses.ts";
import { ask, askIfThere } from "./http.ts";
import { llamaServer } from "./llama-server.ts";
import type { Adapter, Address, Listed, ServedModel } from "./types.ts";

interface Options {
	ctx_size?: number;
	llamacpp_args?: string;
}

interface Entry extends Listed {
	checkpoint?: string;
	recipe?: string;
	recipe_options?: Options;
	downloaded?: boolean;
	labels?: string[];
	max_context_window?: number;
	/** The window while it is loaded, and else perhaps only the trained maximum. */
	context_length?: number;
}

interface Health {
	all_models_loaded?: { model_name?: string; recipe_options?: Options }[];
}

const NOT_FOR_CHAT = /^(?:embedding|rerank|audio|transcription|image|tts|speech)/;

const SAMPLING_FLAGS = {
	temperature: "--temp",
	top_p: "--top-p",
	top_k: "--top-k",
	min_p: "--min-p",
	presence_penalty: "--presence-penalty",
	repeat_penalty: "--repeat-penalty",
};

function backendOf({ id, recipe, labels = [] }: Entry): string | undefined {
	if (recipe === "flm" || /\bFLM\b/i.test(id)) return "FLM";
	return labels.includes("mtp") || /\bMTP\b/i.test(id) ? "MTP" : undefined;
}

function describe(entry: Entry, health: Health | undefined): ServedModel {
	const { id, labels, recipe } = entry;
	const running = health?.all_models_loaded?.find(({ model_name }) => model_name === id);
	const { ctx_size = 0, llamacpp_args = "" } = (running ?? entry).recipe_options ?? {};
	const backend = backendOf(entry);
	const cloud = recipe === "cloud";
	const listedWindow = running || cloud ? entry.context_length : undefined;
	return {
		id,
		origin: entry.checkpoint,
		loaded: Boolean(running),
		sketchy: !running && !cloud,
		cloud,
		...windowOf(ctx_size > 0 ? ctx_size : listedWindow, "Lemonade's ctx_size", entry.max_context_window),
		vision: labels?.includes("vision") ?? false,
		// FLM's templates have no thinking switch.
		thinks: backend === "FLM" ? false : labels?.includes("reasoning") || undefined,
		backend,
		ownSampling: Object.entries(SAMPLING_FLAGS).flatMap(([field, flag]) => (llamacpp_args.includes(flag) ? field : [])),
	};
}

/** A request for a model that is only in the catalogue would download it. */
const isReadyForChat = ({ id, downloaded, recipe, labels = [] }: Entry) =>
	(downloaded !== false || recipe === "cloud") &&
	(labels.includes("chat") || (soundsLikeChat(id) && !labels.some((label) => NOT_FOR_CHAT.test(label))));

const healthOf = (address: Address) => askIfThere<Health>(address, "/api/v1/health");

export const lemonade: Adapter = {
	title: "Lemonade",
	ports: [13305, 8000],
	addressIn: ({ LEMONADE_BASE_URL, LEMONADE_HOST: host, LEMONADE_PORT: port }) =>
		LEMONADE_BASE_URL || ((host || port) && `${host ?? ""}${port ? `:${port}` : ""}`),
	keyVariable: "LEMONADE_API_KEY",
	ownsDenial: (_denial, url) => sameServer(url, "13305"),
	recognises: async (listed, address) =>
		listed.length > 0 ? listed[0].owned_by === "lemonade" : Boolean((await healthOf(address))?.all_models_loaded),
	async models(listed: Entry[], address) {
		const health = await healthOf(address);
		return listed.filter(isReadyForChat).map((entry) => describe(entry, health));
	},
	async load(address, { id }, window, signal) {
		await ask(address, "/api/v1/load", { body: { model_name: id, ctx_size: window }, signal });
	},
	resize: "reload",
	howToAddModel: "Download one with: lemonade pull <model>",
	budgetField: llamaServer.budgetField,
	reportsCache: true,
	chatFields: llamaServer.chatFields,
};
