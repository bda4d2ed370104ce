// Keeps pi's picture of the models true while servers come, go and change.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { choose, inspect } from "@lpi/models/servers/choose";
import { hasLoadedModel } from "@lpi/models/servers/discover";
import type { Session } from "./attempt.ts";
import type { Catalog } from "./catalog.ts";
import type { Entry } from "./entries.ts";
import { addStandIn, switchTo } from "./selection.ts";
import { findServersAgain } from "./start.ts";
import { NO_SERVER } from "./wishes.ts";

/** Completes the current model's facts and hands them to pi. */
export async function settle({ lpi, catalog, display }: Session, ctx: ExtensionContext): Promise<void> {
	const entry = catalog.find(ctx.model);
	if (entry) await inspect(entry);
	catalog.publish();
	// The model may have turned out to have fewer levels.
	if (entry) lpi.pi.setThinkingLevel(lpi.pi.getThinkingLevel());
	display.status();
}

/** Moves a session whose local model has gone, or that had none, to the default one. */
async function follow(session: Session, ctx: ExtensionContext, wasLocal: boolean): Promise<void> {
	const { lpi, catalog } = session;
	catalog.publish();
	const orphaned = ctx.model?.provider === NO_SERVER || (wasLocal && !catalog.find(ctx.model));
	if (orphaned) await switchTo(lpi, ctx, catalog.favourite ?? addStandIn(lpi, catalog));
	await settle(session, ctx);
}

/** Runs discovery again. */
export async function lookAgain(session: Session, ctx: ExtensionContext, thorough = false): Promise<void> {
	const { lpi, catalog } = session;
	const wasLocal = catalog.find(ctx.model) !== undefined;
	catalog.replace(await findServersAgain(lpi, catalog.declared, thorough));
	await follow(session, ctx, wasLocal);
}

/** Whether another model has taken this one's place. Asking for this one would then load it beside the other. */
function wasSwapped(catalog: Catalog, before: Entry): boolean {
	const now = catalog.find(before);
	if (!now) return true;
	const unloadsWhenIdle = !ADAPTERS[now.server.kind].load;
	return before.model.loaded && !now.model.loaded && !unloadsWhenIdle && hasLoadedModel([now.server]);
}

/** Between two prompts a server may have been started, or started again with another model or window. */
export async function catchUp(session: Session, ctx: ExtensionContext): Promise<void> {
	const { lpi, catalog } = session;
	const entry = catalog.find(ctx.model);
	if (!entry) return ctx.model?.provider === NO_SERVER ? lookAgain(session, ctx) : undefined;
	if (!(await catalog.recheck(entry.server))) {
		// It may be back on another port. Another make of server is no reason to leave one that is only restarting.
		const found = await findServersAgain(lpi, catalog.declared);
		if (found.choice?.server.kind === entry.server.kind) catalog.replace(found);
	} else if (wasSwapped(catalog, entry)) {
		catalog.found.choice = await choose(catalog.found.servers);
		catalog.publish();
		if (catalog.favourite) await switchTo(lpi, ctx, catalog.favourite);
	}
	await follow(session, ctx, true);
}
