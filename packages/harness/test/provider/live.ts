import { launch, scratch, serveHttp } from "@lpi/testkit";

/** Runs one turn of lpi against a real server, through a relay that records each exchange. */
export async function liveTurn(url: string, args: string[], { model = {}, env = {} } = {}) {
	const exchanges = [];
	const relay = await serveHttp(async ({ url: path, method, headers }, response, text) => {
		const { authorization = "" } = headers;
		const reply = await fetch(url + path, { method, body: text || undefined, headers: { authorization } });
		const body = await reply.text();
		exchanges.push({ path, request: text && JSON.parse(text), status: reply.status, body });
		response.writeHead(reply.status, { server: reply.headers.get("server") ?? "" }).end(body);
	});
	// The blank model never stops talking.
	const home = scratch({ ".pi/agent/lpi.json": { models: { "": { maxTokens: 8, ...model } } } });
	const run = await launch(["--server", relay.url, "--max-turns", "1", "--mode", "json", ...args], {
		home,
		env,
	}).finally(relay.close);
	const events = run.stdout.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
	return {
		...run,
		chats: exchanges.filter(({ path }) => /chat/.test(path)),
		reply: events.find(({ type, message }) => type === "message_end" && message.role === "assistant")?.message,
	};
}

export const askJson = async (url: string, body?: object) =>
	(await fetch(url, body && { method: "POST", body: JSON.stringify(body) })).json();

/** About `tokens` of Qwen3's tokens. */
export const longText = (tokens: number): string => "word ".repeat(tokens);
