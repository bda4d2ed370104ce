import { setTimeout as sleep } from "node:timers/promises";
import { soundsLikeChat, windowOf } from "./guesses.ts";
import { ask, askIfThere } from "./http.ts";
import type { Adapter, Address, Listed, ServedModel } from "./types.ts";

interface Entry extends Listed {
	meta?: { n_ctx?: number; n_ctx_train?: number; n_params?: number } | null;
	/** Only in router mode. */
	status?: { value?: string; args?: string[]; failed?: boolean };
	architecture?: { input_modalities?: string[] };
}

export interface Props {
	role?: string;
	default_generation_settings?: { n_ctx?: number; params?: Record<string, unknown> | null };
	total_slots?: number;
	model_path?: string;
	modalities?: { vision?: boolean };
	chat_template?: string;
	chat_template_caps?: { supports_tool_calls?: boolean };
}

/** `/props` shows values, not who set them: one that differs from these came from a flag or from the GGUF. */
const BUILT_IN_SAMPLING = {
	temperature: 0.8,
	top_k: 40,
	top_p: 0.95,
	min_p: 0.05,
	repeat_penalty: 1,
	presence_penalty: 0,
};

/** Without `-np` the server has four slots that share one window, and `/props` looks the same as with `-np 4`. */
const SHARED_SLOTS = 4;

/** The model with what `/props` says of it. */
export function withProps(model: ServedModel, props: Props | undefined): ServedModel {
	const { n_ctx, params } = props?.default_generation_settings ?? {};
	if (!props || !n_ctx) return model;
	return {
		...model,
		...windowOf(n_ctx, "llama-server's /props", model.maxWindow),
		origin: props.model_path?.split(/[\\/]/).at(-1),
		vision: props.modalities?.vision ?? false,
		tools: props.chat_template_caps?.supports_tool_calls ?? props.chat_template?.includes("tool"),
		template: props.chat_template || undefined,
		slots: props.total_slots === SHARED_SLOTS ? 1 : props.total_slots,
		ownSampling: Object.entries(BUILT_IN_SAMPLING)
			.filter(([field, value]) => Math.abs(Number(params?.[field] ?? value) - value) > 1e-4)
			.map(([field]) => field),
	};
}

/** Tells a router which model a question is about. Without `autoload=false` the question would load it. */
const about = (id: string) => `?model=${encodeURIComponent(id)}&autoload=false`;

async function describe({ id, meta, status, architecture }: Entry, address: Address): Promise<ServedModel> {
	const flagged = Number(/(?:--ctx-size|-c) (\d+)/.exec(status?.args?.join(" ") ?? "")?.[1]);
	const model = {
		id,
		loaded: !status || ["loaded", "loading", "sleeping"].includes(status.value ?? ""),
		...windowOf(
			meta?.n_ctx ?? flagged,
			meta ? "llama-server's model list" : "the router's --ctx-size",
			meta?.n_ctx_train,
		),
		parameters: meta?.n_params,
		vision: architecture?.input_modalities?.includes("image"),
	};
	if (status && status.value !== "loaded" && status.value !== "sleeping") return { ...model, sketchy: true };
	return withProps(model, await askIfThere<Props>(address, `/props${status ? about(id) : ""}`));
}

const isForChat = ({ id, status }: Entry) =>
	soundsLikeChat(id) &&
	status?.value !== "downloading" &&
	!status?.args?.some((arg) => /^--(?:embedding|rerank)/.test(arg));

export const llamaServer: Adapter = {
	title: "llama-server",
	ports: [8080, 9931],
	addressIn: (env) => env.LLAMA_BASE_URL ?? (env.LLAMA_ARG_PORT && `${env.LLAMA_ARG_HOST ?? ""}:${env.LLAMA_ARG_PORT}`),
	keyVariable: "LLAMA_API_KEY",
	ownsDenial: ({ headers, text }) =>
		headers.server === "llama.cpp" || (text.includes('"Invalid API Key"') && text.includes("authentication_error")),
	recognises: (listed, _address, { headers }) =>
		headers.server === "llama.cpp" || listed.some(({ owned_by }) => owned_by === "llamacpp"),
	async models(listed: Entry[], address) {
		// A router lists its models to anyone; only `/props` shows that it wants a key.
		if (listed.some(({ status }) => status)) await askIfThere(address, "/props");
		return Promise.all(listed.filter(isForChat).map((entry) => describe(entry, address)));
	},
	async load(address, { id }, _window, signal) {
		const status = async () =>
			(await ask<{ data?: Entry[] }>(address, "/v1/models")).data?.find((entry) => entry.id === id)?.status;
		if ((await status())?.value === "unloaded") await ask(address, "/models/load", { body: { model: id }, signal });
		while ((await status())?.value === "loading") await sleep(200, undefined, { signal });
		if ((await status())?.value === "unloaded") throw new Error("its process ended. The router's log has the reason");
	},
	async isBusy(address, { id }) {
		const slots = await askIfThere<{ is_processing?: boolean }[]>(address, `/slots${about(id)}`);
		return Array.isArray(slots) && slots.some(({ is_processing }) => is_processing);
	},
	resize: (window) => `Restart llama-server with: -c ${window}`,
	howToAddModel: "Start it with one: llama-server -m model.gguf",
	budgetField: "thinking_budget_tokens",
	reportsCache: true,
	stopsAtWindow: true,
	chatFields: { return_progress: true },
};
