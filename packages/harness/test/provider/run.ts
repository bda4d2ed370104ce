import { launch, scratch } from "@lpi/testkit";
import { type Routes, serveRoutes } from "@lpi/testkit/makes";

/** Runs `lpi -p` against a stand-in for some make of server. `home` gives files in `~/.pi/agent`, from its address. */
export async function against(
	routes: Routes,
	args: string[] = [],
	{ env = {}, home = (_url) => ({}), files = {}, key = "", prompts = ["Hi."] } = {},
) {
	const server = await serveRoutes(routes, { key });
	const homeFiles = Object.entries(home(server.url)).map(([name, content]) => [`.pi/agent/${name}`, content]);
	const options = {
		env: { LPI_SERVER: server.url, ...env },
		home: scratch(Object.fromEntries(homeFiles)),
		cwd: scratch(files),
	};
	const run = await launch([...args, "-p", ...prompts], options).finally(server.close);
	return { ...run, ...server, chats: server.bodiesAt("/chat") };
}

/** A route that gives these replies in turn, and the last one from then on. */
export const inTurn =
	(...replies) =>
	() =>
		replies.length > 1 ? replies.shift() : replies[0];
