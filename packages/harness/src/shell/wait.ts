import { stripVTControlCharacters } from "node:util";
import type { AgentToolUpdateCallback } from "@earendil-works/pi-coding-agent";
import type { Job } from "../shared/jobs/job.ts";

/** What servers and watchers print once they have nothing more to do. */
const SERVING = new RegExp(
	[
		/\b(listening|serving)\b/,
		/\b(running|available|started|ready|live|up) (at|on)\b.*(https?:|port|localhost|:\d{2,5})/,
		/\bserver\b.{0,30}\b(started|running|ready|is up)\b|\b(started|starting)\b.{0,30}\b(server|on port)\b/,
		/\bready in \d|\blocal: +https?:|\bready to accept connections|\bstartup complete/,
		/\b(watching|waiting) for (file )?(changes|connections)|\b(press|hit|use|with) (ctrl|control).c\b/,
		/https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+/,
	]
		.map(({ source }) => source)
		.join("|"),
	"i",
);

export const saysItServes = (output: string): boolean => SERVING.test(stripVTControlCharacters(output));

export const isServing = (job: Job, quiet?: number): boolean =>
	!!quiet && Date.now() - job.lastOutputAt >= quiet * 1000 && saysItServes(job.recent);

type Waited = "exited" | "serving" | "overdue" | "aborted";

interface Patience {
	/** In seconds, like `quiet`. */
	limit: number;
	/** Leave it out to wait for a server too. */
	quiet?: number;
	signal?: AbortSignal;
	onUpdate?: AgentToolUpdateCallback<undefined>;
}

const TICK_MS = 100;

/** Waits for the job's shell to exit, but no longer than it makes sense, and shows its output meanwhile. */
export function waitFor(job: Job, { limit, quiet, signal, onUpdate }: Patience): Promise<Waited> {
	const deadline = Date.now() + limit * 1000;
	let shown = "";

	function outcome(): Waited | undefined {
		if (job.code !== undefined) return "exited";
		if (signal?.aborted) return "aborted";
		if (isServing(job, quiet)) return "serving";
		if (Date.now() >= deadline) return "overdue";
	}

	return new Promise((resolve) => {
		const timer = setInterval(look, TICK_MS);
		const stopListening = job.onEnd(look);
		look();

		function look(): void {
			const waited = outcome();
			if (waited) {
				clearInterval(timer);
				stopListening();
				resolve(waited);
			} else if (job.recent !== shown) {
				shown = job.recent;
				onUpdate?.({ content: [{ type: "text", text: shown }], details: undefined });
			}
		}
	});
}
