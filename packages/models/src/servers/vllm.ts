import { sameServer } from "./address.ts";
import { soundsLikeChat, windowOf } from "./guesses.ts";
import type { Adapter, Listed } from "./types.ts";

interface Entry extends Listed {
	root?: string;
	/** Set on a LoRA adapter, which has its base model's window. */
	parent?: string | null;
	max_model_len?: number | null;
}

/** vLLM batches requests as its memory allows and queues the rest, so a few at once never fail. */
const SLOTS = 4;

export const vllm: Adapter = {
	title: "vLLM",
	ports: [8000],
	keyVariable: "VLLM_API_KEY",
	// Many web applications deny in the same words, and 8080 is their usual port.
	ownsDenial: ({ text, headers }, url) =>
		/^\{"error": ?"Unauthorized"\}$/.test(text.trim()) && (headers.server === "uvicorn" || !sameServer(url, "8080")),
	recognises: (listed) => listed.some(({ owned_by }) => owned_by === "vllm"),
	models: (listed: Entry[]) =>
		listed
			.map((entry) => ({ id: entry.id, base: listed.find(({ id }) => id === entry.parent) ?? entry }))
			.filter(({ base }) => soundsLikeChat(base.root ?? base.id))
			.map(({ id, base }) => ({
				id,
				origin: base.root,
				loaded: true,
				...windowOf(base.max_model_len ?? undefined, "vLLM's max_model_len"),
				slots: SLOTS,
				// It applies the checkpoint's generation_config.json, or its operator's override.
				ownSampling: "all",
			})),
	resize: (window) => `Restart vLLM with: --max-model-len ${window}`,
	howToAddModel: "Start it with one: vllm serve <model>",
	effortField: "always",
	budgetField: "thinking_token_budget",
	penaltyField: "repetition_penalty",
	reportsCache: false,
};
