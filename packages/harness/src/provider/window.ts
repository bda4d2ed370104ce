import { ADAPTERS } from "@lpi/models/servers/adapters";
import { inspect } from "@lpi/models/servers/choose";
import { ASSUMED } from "@lpi/models/servers/guesses";
import { Failure, messageOf } from "../shared/run/endings.ts";
import { plural } from "../shared/text.ts";
import type { Catalog } from "./catalog.ts";
import type { Entry } from "./entries.ts";

const LEAST_WINDOW = 1024;

/** How the user gets a larger window on this model's server. */
export function howToResize({ server }: Entry, window: number): string {
	const { resize } = ADAPTERS[server.kind];
	return typeof resize === "function" ? resize(window) : `Raise it with: lpi --context ${window}`;
}

/** Sets the window that the user asked for. Where that takes a reload, `makeReady` does it. */
export function askForWindow(catalog: Catalog, entry: Entry, tokens: number, source: string): void {
	const { server, model, id } = entry;
	const { title, resize } = ADAPTERS[server.kind];
	if (tokens < LEAST_WINDOW) {
		throw new Failure(
			"usage",
			`A window of ${plural(tokens, "token")} holds no prompt. For thousands, write ${tokens}k.`,
		);
	}
	if (tokens > (model.maxWindow ?? tokens) && tokens > model.window) {
		throw new Failure(
			"usage",
			`${id} was trained for ${plural(model.maxWindow ?? 0, "token")}. Ask for no more than that.`,
		);
	}
	if (typeof resize === "function" && tokens > model.window && model.windowSource !== ASSUMED) {
		const has = `${title} has ${id} at ${plural(model.window, "token")}, and cannot resize while it runs.`;
		throw new Failure("usage", `${has} ${resize(tokens)}`);
	}
	const reload = resize === "reload" && tokens !== model.window;
	Object.assign(catalog.learned(entry), { window: { tokens, source }, reload });
}

/** Completes a model's facts, loading it first on a server that knows them only then. */
export async function makeReady(
	catalog: Catalog,
	entry: Entry,
	announce: (text: string) => void,
	signal?: AbortSignal,
): Promise<void> {
	const { server, model, id } = entry;
	const { title, load, resize } = ADAPTERS[server.kind];
	const learned = catalog.learned(entry);
	await inspect(entry);
	if (load && (model.sketchy || learned.reload)) {
		const { window, windowSource } = catalog.tuning(entry);
		announce(`Waiting for ${title} to load ${id}.`);
		// A load takes as long as it takes, so a signal is given even if nothing will abort it.
		const wanted = windowSource === model.windowSource ? undefined : window;
		await load(server, model, wanted, signal ?? new AbortController().signal).catch((error) => {
			throw new Error(
				`${title} could not load ${id}: ${messageOf(error)}. Try a smaller --context or another --model.`,
			);
		});
		const asked = learned.window;
		await catalog.recheck(server);
		const loaded = catalog.find(entry)?.model ?? model;
		Object.assign(loaded, { sketchy: false, loaded: true });
		const granted = loaded.windowSource === ASSUMED ? window : loaded.window;
		const tokens = resize === "reload" ? granted : Math.min(window, granted);
		if (asked && tokens < asked.tokens) {
			const next = typeof resize === "function" ? ` ${resize(asked.tokens)}` : "";
			catalog.lpi.notice("window", `${title} loaded ${id} at only ${plural(tokens, "token")}.${next}`);
		}
		Object.assign(learned, { window: asked && { ...asked, tokens }, reload: false });
	}
	catalog.publish();
}
