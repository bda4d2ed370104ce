import type { Usage } from "@earendil-works/pi-ai";
import { plural } from "../shared/text.ts";

interface Prefill {
	total: number;
	cache: number;
	/** Includes `cache`. */
	processed: number;
	time_ms: number;
}

/** The fields of a stream's chunk that tell how the server is getting on. */
export interface Chunk {
	prompt_progress?: Prefill;
	timings?: { predicted_ms?: number };
	usage?: { prompt_tokens_details?: { cached_tokens?: number | null } | null } | null;
}

export interface Totals {
	requests: number;
	prompt: number;
	cached: number;
	generated: number;
	generatingMs: number;
}

export const noTotals = (): Totals => ({ requests: 0, prompt: 0, cached: 0, generated: 0, generatingMs: 0 });

export function duration(ms: number): string {
	const seconds = ms / 1000;
	if (seconds < 10) return `${seconds.toFixed(1)} s`;
	return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

const percent = (part: number, whole: number) => `${Math.floor((100 * part) / whole)}%`;

export const cacheShare = ({ cached, prompt }: Totals): string | undefined =>
	prompt > 0 ? `${percent(cached, prompt)} cached` : undefined;

export function speed({ generated, generatingMs }: Pick<Totals, "generated" | "generatingMs">): string | undefined {
	if (generated < 2 || generatingMs <= 0) return undefined;
	const rate = (generated * 1000) / generatingMs;
	return `${rate < 10 ? rate.toFixed(1) : Math.round(rate)} tokens/s`;
}

function prefillText({ total, cache, processed, time_ms }: Prefill): string {
	const done = processed - cache;
	const left =
		done > 0 && time_ms > 0 && processed < total && `${duration(((total - processed) * time_ms) / done)} left`;
	const share = `${percent(processed, total)} of ${plural(total, "token")}`;
	return [share, cache > 0 && `${cache.toLocaleString("en")} cached`, left].filter(Boolean).join(", ");
}

/** Measures one request. */
export class Meter {
	reportsCache = false;
	private readonly sentAt = performance.now();
	private prefill?: Prefill;
	private firstAt?: number;
	private pieces = 0;
	private serverMs?: number;

	get writing(): boolean {
		return this.firstAt !== undefined;
	}

	/** How far the server has read the prompt, if it says. */
	get progress(): string | undefined {
		return this.prefill?.total ? prefillText(this.prefill) : undefined;
	}

	/** The speed so far. Servers stream about a token a piece. */
	get pace(): string | undefined {
		return speed({ generated: this.pieces, generatingMs: performance.now() - (this.firstAt ?? 0) });
	}

	onChunk({ prompt_progress, timings, usage }: Chunk): void {
		// The timings on a progress chunk are left over from the request before.
		if (prompt_progress) this.prefill = prompt_progress;
		else this.serverMs = timings?.predicted_ms ?? this.serverMs;
		this.reportsCache ||= typeof usage?.prompt_tokens_details?.cached_tokens === "number";
	}

	/** mlx_lm.server gives its progress as a comment in the stream. */
	onBytes(bytes: Uint8Array): void {
		const [, processed, total] = (!this.writing && /^: keepalive (\d+)\/(\d+)/m.exec(`${Buffer.from(bytes)}`)) || [];
		if (total)
			this.prefill = { total: +total, processed: +processed, cache: 0, time_ms: performance.now() - this.sentAt };
	}

	onPiece(): void {
		this.firstAt ??= performance.now();
		this.pieces++;
	}

	totals({ input, cacheRead, output }: Usage): Totals {
		const generatingMs = this.serverMs ?? (this.firstAt === undefined ? 0 : performance.now() - this.firstAt);
		return { requests: 1, prompt: input + cacheRead, cached: cacheRead, generated: output, generatingMs };
	}
}
