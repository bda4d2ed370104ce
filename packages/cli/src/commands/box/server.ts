import { Failure } from "@lpi/harness/shared/run/endings";
import { loadSettings } from "@lpi/harness/shared/settings/load";
import { rootUrl } from "@lpi/models/servers/address";
import { discover, whyNoModel } from "@lpi/models/servers/discover";
import type { Address } from "@lpi/models/servers/types";
import { isLoopback } from "./route.ts";

/**
 * The server that lpi would use on the host, or undefined to let the box choose. The box can write to the project, so
 * the project's settings never decide which of the host's ports it gets.
 */
export async function findServer(
	flag: string | undefined,
	project: string,
	required: boolean,
): Promise<Address | undefined> {
	const { settings, withheld } = loadSettings(project, false);
	const asked = flag ?? (process.env.LPI_SERVER || undefined);
	const teams = typeof withheld.server === "string" && rootUrl(withheld.server);
	if (asked === undefined && teams && !isLoopback(teams)) return undefined;

	const named = asked ?? settings.server;
	const url = named === undefined ? undefined : rootUrl(named);
	if (named !== undefined && !url)
		throw new Failure("usage", `"${named}" is no server address. Write it as http://127.0.0.1:8080`);
	const only = url ? { url, key: process.env.LPI_API_KEY || undefined } : undefined;
	// Asked here too, so that a server that is down is reported by its real address and before an image is built.
	const found = await discover({ only });
	const answering = found.choice?.server ?? found.problems.find(({ cause }) => cause === "loading");
	if (!answering && required) throw new Failure("error", whyNoModel(found));
	return answering ?? only;
}
