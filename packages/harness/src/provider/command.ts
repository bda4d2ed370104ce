import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import type { Finding } from "../shared/findings.ts";
import { parseWindow } from "../shared/flags.ts";
import { Failure } from "../shared/run/endings.ts";
import { plural } from "../shared/text.ts";
import type { Session } from "./attempt.ts";
import { sameModel } from "./catalog.ts";
import { modelFindings, serverFindings } from "./findings.ts";
import { lookAgain, settle } from "./upkeep.ts";
import { askForWindow, makeReady } from "./window.ts";

type Action = (session: Session, ctx: ExtensionContext, argument: string) => Promise<string>;

const lines = (rows: Finding[]) => rows.map(({ text, fix }) => (fix ? `${text} ${fix}` : text)).join("\n");

const rowsOf = ({ catalog }: Session, ctx: ExtensionContext, onlyCurrent: boolean) =>
	catalog.entries.flatMap((entry) => {
		const inUse = sameModel(entry, ctx.model);
		return inUse || !onlyCurrent ? modelFindings(entry, catalog.tuning(entry), inUse) : [];
	});

const ACTIONS: Record<string, Action> = {
	async health(session, ctx) {
		const { catalog } = session;
		const server = catalog.find(ctx.model)?.server;
		if (server && !(await catalog.recheck(server))) {
			throw new Failure("error", `${ADAPTERS[server.kind].title} at ${server.url} does not answer. Start it again.`);
		}
		await (server ? settle(session, ctx) : lookAgain(session, ctx));
		return lines([...serverFindings(catalog.found), ...rowsOf(session, ctx, true)]);
	},
	async models(session, ctx) {
		await lookAgain(session, ctx, true);
		return lines(rowsOf(session, ctx, false)) || lines(serverFindings(session.catalog.found));
	},
	async refresh(session, ctx) {
		await lookAgain(session, ctx, true);
		return lines(serverFindings(session.catalog.found));
	},
	async "change-ctx"(session, ctx, argument) {
		const { catalog } = session;
		const entry = catalog.find(ctx.model);
		if (!entry) throw new Failure("usage", "Only a local model's window can be changed. Choose one with /model.");
		if (!ctx.isIdle()) throw new Failure("usage", "The model is at work. Change its window when it has finished.");
		const typed = argument || (await ctx.ui.input("The window, in tokens", "32k"));
		if (typed) {
			askForWindow(catalog, entry, parseWindow(typed), "/server change-ctx");
			await makeReady(catalog, entry, (text) => ctx.ui.notify(text));
			await settle(session, ctx);
		}
		return `${entry.id} has a window of ${plural(ctx.model?.contextWindow ?? 0, "token")}.`;
	},
};

/** Carries out `/server <action>`, and gives what to show. */
export function serverCommand(session: Session, ctx: ExtensionContext, typed: string): Promise<string> {
	const [name, ...rest] = typed.trim().toLowerCase().split(/\s+/);
	const action = Object.entries(ACTIONS).find(([known]) => known === (name || "health"))?.[1];
	if (!action) throw new Failure("usage", `"${name}" is not one of: ${Object.keys(ACTIONS).join(", ")}.`);
	return action(session, ctx, rest.join(" "));
}
