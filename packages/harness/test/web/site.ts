import type { IncomingMessage, ServerResponse } from "node:http";
import { serveHttp } from "@lpi/testkit";
import { onTestFinished } from "vitest";

type Handler = (response: ServerResponse, request: IncomingMessage, body: string) => unknown;

export const typed =
	(type: string, body: string | Uint8Array, status = 200): Handler =>
	(response) =>
		response.writeHead(status, { "content-type": type }).end(body);
export const json = (body: unknown, status = 200) => typed("application/json", JSON.stringify(body), status);
export const redirect =
	(location: string): Handler =>
	(response) =>
		response.writeHead(302, { location }).end();

/** A site on loopback for one test. A string is an HTML page, and `*` answers every other path. */
export async function site(pages: Record<string, string | Handler>) {
	const asked: { url: string; headers: IncomingMessage["headers"]; body: string; at: number }[] = [];
	const server = await serveHttp((request, response, body) => {
		const { url = "", headers } = request;
		asked.push({ url, headers, body, at: Date.now() });
		const page = pages[url.split("?")[0]] ?? pages["*"] ?? typed("text/html", "<h1>Not Found</h1>", 404);
		return (typeof page === "string" ? typed("text/html", page) : page)(response, request, body);
	});
	onTestFinished(server.close);
	return { url: server.url, port: new URL(server.url).port, asked };
}

export const prose = (paragraphs: number, topic = "gardens") =>
	Array.from(
		{ length: paragraphs },
		(_, at) => `<p>Part ${at} is about ${topic}, and goes on at some length about soil, seeds and the weather.</p>`,
	).join("");

export function pdf(line: string): string {
	const stream = line && `BT /F1 12 Tf 20 100 Td (${line}) Tj ET`;
	const objects = [
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
		`<</Length ${stream.length}>>stream\n${stream}\nendstream`,
		"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
	];
	return `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>\n%%EOF`;
}
