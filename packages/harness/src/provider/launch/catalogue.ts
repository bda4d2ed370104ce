import { totalmem } from "node:os";

export interface Download {
	repository: string;
	file: string;
	bytes: number;
}

/** Best first. All call tools, think on a switch and are Apache-licensed; the first computes only 3B parameters a token. */
const DEFAULTS: Download[] = [
	{ repository: "unsloth/Qwen3.6-35B-A3B-GGUF", file: "Qwen3.6-35B-A3B-UD-Q4_K_M.gguf", bytes: 22.1e9 },
	{ repository: "unsloth/Qwen3.5-9B-GGUF", file: "Qwen3.5-9B-Q4_K_M.gguf", bytes: 5.7e9 },
	{ repository: "unsloth/Qwen3.5-4B-GGUF", file: "Qwen3.5-4B-Q4_K_M.gguf", bytes: 2.7e9 },
];

/** The machine's memory, or the container's share of it. */
export const memory = (): number => Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);

/** The weights, and 2 GB for the window, may take three quarters of the memory: about what macOS lends its GPU. */
export const fits = (bytes: number, total: number): boolean => bytes + 2e9 <= total * 0.75;

export const defaultModel = (total: number): Download | undefined => DEFAULTS.find(({ bytes }) => fits(bytes, total));

export const gigabytes = (bytes: number): string =>
	bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
