import { soundsLikeChat, windowOf } from "./guesses.ts";
import { askIfThere } from "./http.ts";
import type { Adapter, Address, Listed, ServedModel } from "./types.ts";

interface Entry extends Listed {
	context_length?: number;
	context_window?: number;
	max_model_len?: number;
}

/** mlx_lm.server's name for the model that it was started with. Any other name swaps the model. */
const MLX_MODEL = "default_model";

/** mlx_lm.server lists its whole download cache, with no owners, and has `/health`. */
const isMlx = async (listed: Listed[], address: Address) =>
	listed.every(({ owned_by }) => owned_by === undefined) &&
	listed.some(({ id }) => /mlx|^\//i.test(id)) &&
	(await askIfThere(address, "/health")) !== undefined;

const describe = ({ id, context_length, context_window, max_model_len }: Entry, loaded: boolean): ServedModel => ({
	id,
	loaded,
	...windowOf(max_model_len ?? context_length ?? context_window, "the server's model list"),
});

export const openaiCompatible: Adapter = {
	title: "The server",
	ports: [8080],
	recognises: () => true,
	async models(listed: Entry[], address) {
		const chat = listed.filter(({ id }) => soundsLikeChat(id));
		if (!(await isMlx(listed, address))) return chat.map((entry) => describe(entry, chat.length === 1));
		const launched = { ...describe({ id: MLX_MODEL }, true), origin: chat.length === 1 ? chat[0].id : undefined };
		return [launched, ...chat.map((entry) => describe(entry, false))].map((model) => ({ ...model, vision: false }));
	},
	resize: (window) => `Restart the server with a window of ${window} tokens.`,
	howToAddModel: "Start it with one.",
	penaltyField: "repetition_penalty",
	reportsCache: false,
	deafWhileBusy: true,
};
