import { lemonade } from "./lemonade.ts";
import { llamaServer } from "./llama-server.ts";
import { llamaSwap } from "./llama-swap.ts";
import { lmstudio } from "./lmstudio.ts";
import { ollama } from "./ollama.ts";
import { openaiCompatible } from "./openai-compatible.ts";
import type { Adapter, ServerKind } from "./types.ts";
import { vllm } from "./vllm.ts";

/**
 * In the order of recognition. Lemonade imitates Ollama and LM Studio, and proxies pass on llama-server's header, so
 * those come first; the last takes whatever is left.
 */
export const ADAPTERS: Record<ServerKind, Adapter> = {
	lemonade,
	"llama-swap": llamaSwap,
	"llama-server": llamaServer,
	vllm,
	lmstudio,
	ollama,
	"openai-compatible": openaiCompatible,
};

export const KINDS = Object.keys(ADAPTERS) as ServerKind[];
