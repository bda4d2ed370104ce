import { setTimeout as sleep } from "node:timers/promises";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { Display } from "./display.ts";
import type { Entry } from "./entries.ts";

const POLL_MS = 500;
const CROWDED_TRIES = 12;
const LONGEST_PAUSE_MS = 60_000;
/** A server that is never idle still gets a try this often. */
const LONGEST_QUEUE_MS = 600_000;

/** Waits before a request is sent again unchanged, for the `count`th time. False when there is no use in it. */
export async function waitFor(
	cause: "loading" | "crowded",
	{ server, model }: Entry,
	count: number,
	display: Display,
	signal?: AbortSignal,
): Promise<boolean> {
	if (cause === "crowded" && count >= CROWDED_TRIES) return false;
	const { title, isBusy } = ADAPTERS[server.kind];
	const what = {
		loading: `${title} to load its model`,
		crowded: `room in the window that ${title} shares with another client`,
	};
	if (count === 0 || display.ctx?.hasUI) display.waiting(`Waiting for ${what[cause]}.`);
	// The clients of a full window fail together, so without the random part they would also try again together.
	const pause = (ms: number) => sleep(ms * (0.5 + Math.random()), undefined, { signal });
	if (cause === "loading") return pause(POLL_MS).then(() => true);

	await pause(Math.min(POLL_MS * 2 ** count, LONGEST_PAUSE_MS));
	// A try beside the other client's request would fill the window again and end both.
	const deadline = Date.now() + LONGEST_QUEUE_MS;
	while (Date.now() < deadline && (await isBusy?.(server, model))) await pause(POLL_MS);
	return true;
}
