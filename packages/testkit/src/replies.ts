import type { ServerResponse } from "node:http";

/** What the scripted model says in one turn. Spread two together to combine them. */
export interface Said {
	reasoning?: string;
	content?: string;
	/** Arguments given as a string go out as they are, broken or not. */
	calls?: { name: string; args: unknown }[];
	finish?: string;
}

/** A turn of the model, or a response that the test writes itself. */
export type Reply = Said | { raw(response: ServerResponse): unknown };

export const says = (content: string): Said => ({ content });
export const thinks = (reasoning: string): Said => ({ reasoning });
export const calls = (name: string, args: unknown = {}): Said => ({ calls: [{ name, args }] });
export const together = (...turns: Said[]): Said => ({ calls: turns.flatMap((turn) => turn.calls ?? []) });
export const uses = (tool: string, args: unknown = {}): Said => calls("use", { tool, args });
export const runs = (command: string): Said => calls("bash", { command });
export const reads = (path: string): Said => calls("read", { path });
export const writes = (path: string, content: string): Said => calls("write", { path, content });
export const edits = (path: string, oldText: string, newText: string): Said =>
	calls("edit", { path, edits: [{ oldText, newText }] });

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
	response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** An HTTP error in llama-server's shape. */
export const fails = (status: number, message: string, fields: object = {}): Reply => ({
	raw: (response) => sendJson(response, { error: { code: status, message, ...fields } }, status),
});

export const frame = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;
export const deltaFrame = (delta: object, finish: string | null = null): string =>
	frame({ id: "chat", object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: finish }] });

export const openStream = (response: ServerResponse): ServerResponse =>
	response.writeHead(200, { "content-type": "text/event-stream" });

/** A 200 stream of exactly these frames. */
export const streams = (...frames: string[]): Reply => ({
	raw: (response) => openStream(response).end(frames.join("")),
});
