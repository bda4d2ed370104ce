import { Failure } from "@lpi/harness/shared/run/endings";
import { rootUrl } from "@lpi/models/servers/address";
import { type Choice, choicesOn, inspect } from "@lpi/models/servers/choose";
import { discover, whyNoModel } from "@lpi/models/servers/discover";
import { usage } from "../subcommand.ts";

/** What the user said about the model. Discovery decides the rest. */
export interface Wish {
	model?: string;
	provider?: string;
	server?: string;
}

function address(server: string | undefined) {
	if (!server) return undefined;
	const url = rootUrl(server);
	if (!url) throw usage(`"${server}" is not a server's address. It looks like http://127.0.0.1:8080.`);
	return { url, key: process.env.LPI_API_KEY };
}

/** The local model that lpi would use, for agents that cannot find one themselves. */
export async function findTarget({ model, provider, server }: Wish): Promise<Choice> {
	const named = Boolean(model || provider);
	const found = await discover({
		only: address(server ?? process.env.LPI_SERVER),
		...(named && { enough: () => false }),
	});
	if (!found.choice) throw new Failure("error", whyNoModel(found));
	const all = [found.choice, ...choicesOn(found.servers)];
	const offered = all.filter((choice) => !provider || choice.server.kind === provider);
	const nameOf = (choice: Choice) => `${choice.server.kind}/${choice.model.id}`;
	const target =
		offered.find((choice) => [choice.model.id, nameOf(choice)].includes(model ?? choice.model.id)) ??
		offered.find((choice) => nameOf(choice).toLowerCase().includes(String(model).toLowerCase()));
	if (target && (await inspect(target))) return target;
	const wanted = [provider, model].filter(Boolean).join("/");
	throw usage(`No local server has ${wanted}. They have: ${[...new Set(all.map(nameOf))].join(", ")}.`);
}
