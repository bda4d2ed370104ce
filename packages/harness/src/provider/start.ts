import { basename } from "node:path";
import { choicesOn } from "@lpi/models/servers/choose";
import { type Discovery, discover, whyNoModel } from "@lpi/models/servers/discover";
import type { Address } from "@lpi/models/servers/types";
import type { Harness } from "../shared/harness.ts";
import { Failure, messageOf } from "../shared/run/endings.ts";
import { exitDecided } from "../shared/run/exit.ts";
import { loadSettings } from "../shared/settings/load.ts";
import type { Declared } from "./declared.ts";
import { searchFor, searchPatiently } from "./search.ts";
import { readStore } from "./store.ts";
import { needsLocalModel } from "./wishes.ts";

/** The llama-server that this process started. It outlives a session, and no usual port leads to it. */
let ownServer: Address | undefined;

/** With `--model x.gguf`, only that file is a choice. */
function narrowed(found: Discovery, gguf: string | undefined): Discovery {
	if (!gguf) return found;
	const isFile = (name = "") => basename(name, ".gguf") === basename(gguf, ".gguf");
	const serving = choicesOn(found.servers).find(({ model }) => model.loaded && [model.id, model.origin].some(isFile));
	return { ...found, choice: serving };
}

/** Looks for the servers once more, in a session that has begun. */
export async function findServersAgain(lpi: Harness, declared: Declared[], thorough = false): Promise<Discovery> {
	const search = searchFor(lpi, declared);
	if (ownServer) return discover({ only: ownServer });
	return narrowed(await discover({ ...search, thorough }), lpi.flags.gguf);
}

/** Whether the session will open in the TUI, where the user can start a server and go on. */
function opensTui({ args, ownsProcess }: Harness): boolean {
	const interactive = !args.print && args.mode !== "json" && args.mode !== "rpc";
	return ownsProcess && interactive && process.stdin.isTTY && process.stdout.isTTY;
}

/** Finds the session's servers while pi loads its extensions, so that pi can choose among their models. */
export async function findServers(lpi: Harness, declared: Declared[]): Promise<Discovery> {
	// After /new or /resume the TUI has the terminal: nothing may be asked or waited for, and the process must not end.
	if (lpi.ownsProcess && exitDecided()) return findServersAgain(lpi, declared);
	const { args, flags } = lpi;
	const search = searchFor(lpi, declared);
	const found = narrowed(readStore(search) ?? (await searchPatiently(lpi, search, declared)), flags.gguf);
	if (found.choice) return found;
	if (args.listModels !== undefined && lpi.ownsProcess) console.error(whyNoModel(found));
	const mayNameCloudModel = args.model && choicesOn(found.servers).length > 0;
	if (mayNameCloudModel || !needsLocalModel(lpi, declared, found)) return found;

	const unnamed = !search.only && !args.model;
	// The project names a server, and the user is about to be asked whether to trust it.
	if (unnamed && !flags.gguf && opensTui(lpi) && loadSettings(lpi.cwd, lpi.trusted).withheld.server) return found;
	const noneAtAll = unnamed && found.problems.every(({ cause }) => cause === "stranger" || cause === "down");
	if (lpi.ownsProcess && (noneAtAll || flags.gguf)) {
		if (noneAtAll) for (const { text } of found.problems) console.error(`lpi: ${text}`);
		const { startOwnServer } = await import("./launch/index.ts");
		ownServer = await startOwnServer(lpi).catch((error) => {
			if (flags.gguf || !opensTui(lpi)) throw error;
			return void lpi.notice("no-server", messageOf(error));
		});
		if (ownServer) return findServersAgain(lpi, declared);
	}
	if (unnamed && opensTui(lpi)) return found;
	throw new Failure("error", whyNoModel(found));
}
