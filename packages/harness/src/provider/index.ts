import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Feature, Harness } from "../shared/harness.ts";
import { Failure, messageOf } from "../shared/run/endings.ts";
import type { Session } from "./attempt.ts";
import { Catalog } from "./catalog.ts";
import { readDeclared } from "./declared.ts";
import { createDisplay } from "./display.ts";
import { createLocal } from "./facts.ts";
import { addStandIn, select } from "./selection.ts";
import { findServers, findServersAgain } from "./start.ts";
import { writeStore } from "./store.ts";
import { createStream } from "./stream.ts";
import { catchUp, settle } from "./upkeep.ts";
import { askForWindow } from "./window.ts";
import { namedServer } from "./wishes.ts";

const ACTIONS = ["health", "models", "refresh", "change-ctx"];

/** How a subagent finds its parent's catalog. */
const catalogs = new WeakMap<Harness, Catalog>();

function share(lpi: Harness, catalog: Catalog): void {
	catalogs.set(lpi, catalog);
	Object.assign(lpi.local, createLocal(lpi.pi, catalog));
	catalog.publish(lpi.pi);
}

/** Finds the local servers, gives pi their models, and keeps the session on the right one. */
export const provider: Feature = async (lpi) => {
	const { pi, flags } = lpi;
	const inherited = lpi.parent && catalogs.get(lpi.parent);
	if (inherited) return share(lpi, inherited);

	const declared = readDeclared();
	const display = createDisplay(lpi);
	const catalog = new Catalog(
		lpi,
		declared,
		createStream(() => session),
	);
	const session: Session = { lpi, catalog, display };
	const namedUrl = () => namedServer(lpi, declared)?.url;
	const namedAtLoad = namedUrl();
	catalog.found = await findServers(lpi, declared);
	share(lpi, catalog);
	if (!catalog.favourite && lpi.args.listModels === undefined) addStandIn(lpi, catalog);

	/** A fault ends a headless run. In the TUI the user can put it right and go on. */
	function report(ctx: ExtensionContext, error: unknown): void {
		if (ctx.hasUI) ctx.ui.notify(messageOf(error), "error");
		else lpi.refuse(error instanceof Failure ? error.ending : "error", messageOf(error));
	}

	async function begin(ctx: ExtensionContext, reloaded: boolean): Promise<void> {
		// The project's own `server` counts from the moment that the user trusts it.
		if (namedUrl() !== namedAtLoad) catalog.replace(await findServersAgain(lpi, declared));
		catalog.publish();
		await select(lpi, catalog, ctx, !reloaded);
		await settle(session, ctx);
		const entry = catalog.find(ctx.model);
		if (entry?.model.tools === false)
			lpi.notice("no-tools", `The template of ${entry.id} cannot call tools. See: lpi doctor`);
		if (!flags.context) return;
		if (entry) askForWindow(catalog, entry, flags.context, "--context");
		else lpi.notice("window", "--context sets only a local model's window.");
		await settle(session, ctx);
	}

	pi.on("session_start", ({ reason }, ctx) => begin(ctx, reason === "reload").catch((error) => report(ctx, error)));
	pi.on("model_select", (_event, ctx) => settle(session, ctx));
	pi.on("input", (_event, ctx) => (ctx.hasUI && ctx.isIdle() ? catchUp(session, ctx) : undefined));

	// Children come from tool calls, and a run that makes none should not pay for the write.
	let stored = "";
	pi.on("tool_execution_start", (_event, ctx) => {
		const found = catalog.forChildren(ctx.model);
		const now = JSON.stringify(found);
		if (now !== stored && found.choice) writeStore(found, namedUrl());
		stored = now;
	});

	for (const name of ["server", "lemonade"]) {
		pi.registerCommand(name, {
			description: `The model server: ${ACTIONS.join(", ")} <tokens>`,
			getArgumentCompletions: (typed) =>
				ACTIONS.filter((action) => action.startsWith(typed)).map((value) => ({ value, label: value })),
			async handler(typed, ctx) {
				try {
					const text = await (await import("./command.ts")).serverCommand(session, ctx, typed);
					if (ctx.hasUI) ctx.ui.notify(text);
					else lpi.notice("server", text);
				} catch (error) {
					report(ctx, error);
				}
			},
		});
	}
};
