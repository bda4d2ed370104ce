import { soundsLikeChat, windowOf } from "./guesses.ts";
import { askIfThere, HttpError, open, readReply } from "./http.ts";
import { llamaServer, type Props, withProps } from "./llama-server.ts";
import type { Adapter, Listed } from "./types.ts";

interface Entry extends Listed {
	context_length?: number;
	/** A peer is another service, such as OpenRouter, that llama-swap passes requests on to. */
	meta?: { n_ctx?: number; llamaswap?: { peerID?: string } };
	capabilities?: { vision?: boolean };
}

interface Running {
	running?: { model?: string; state?: string }[];
}

/** Any request under this path starts the model, and stops the one that was running. */
const upstream = (id: string) => `/upstream/${id.split("/").map(encodeURIComponent).join("/")}`;

export const llamaSwap: Adapter = {
	title: "llama-swap",
	ports: [8080],
	recognises: (listed) => listed.some(({ owned_by }) => owned_by === "llama-swap"),
	async models(listed: Entry[], address) {
		const { running = [] } = (await askIfThere<Running>(address, "/running")) ?? {};
		const described = listed
			.filter(({ id }) => soundsLikeChat(id))
			.map(async ({ id, context_length, meta, capabilities }) => {
				const state = running.find(({ model }) => model === id)?.state;
				const model = {
					id,
					loaded: state === "ready" || state === "starting",
					...windowOf(context_length ?? meta?.n_ctx, "llama-swap's config"),
					vision: capabilities?.vision,
				};
				if (meta?.llamaswap?.peerID) return { ...model, cloud: true };
				if (state !== "ready") return { ...model, sketchy: true };
				return withProps(model, await askIfThere<Props>(address, `${upstream(id)}/props`));
			});
		return Promise.all(described);
	},
	async load(address, { id }, _window, signal) {
		await open(address, `${upstream(id)}/v1/models`, { signal }).then(readReply, (error) => {
			// The model has started even if its server lacks this route.
			if (!(error instanceof HttpError && error.reply.status === 404)) throw error;
		});
	},
	resize: (window) => `Put "-c ${window}" in the model's cmd in llama-swap's config.`,
	howToAddModel: "Add one to llama-swap's config.",
	budgetField: llamaServer.budgetField,
	reportsCache: true,
	chatFields: llamaServer.chatFields,
};
