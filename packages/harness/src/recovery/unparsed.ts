import type { WrittenCall } from "@lpi/models/dialects/dialect";
import { readJson } from "@lpi/models/dialects/json";
import { scan } from "@lpi/models/dialects/scan";

/** How servers say that they could not parse what their own model wrote. */
const UNPARSED = new RegExp(
	[
		/Failed to parse input at pos \d+:? ?/, // llama-server, 500, followed by the text from that position on
		/model produced output that does not match the expected/, // later llama-server builds, 500
		/error parsing tool call: /, // Ollama, 500, for gpt-oss
		/XML syntax error on line \d+/, // Ollama, 500, for Qwen3-Coder
		/Failed to (?:parse|generate a valid) tool call(?! arguments)/, // LM Studio
		/unexpected tokens remaining in message header/, // vLLM, for gpt-oss
	]
		.map(({ source }) => source)
		.join("|"),
	"i",
);

/** The server's own words, out of the JSON that each layer on the way has wrapped around them. */
function unwrapped(error: string): string {
	const field = /"(?:message|error)":\s*(?=")/.exec(error);
	if (!field || field.index > error.search(UNPARSED)) return error;
	const inner = readJson(error, field.index + field[0].length)?.value;
	return typeof inner === "string" && UNPARSED.test(inner) ? unwrapped(inner) : error;
}

/** The whole calls that such an error quotes, which may be none. Undefined for any other error. */
export function callsInError(error: string): WrittenCall[] | undefined {
	if (!UNPARSED.test(error)) return;
	const message = unwrapped(error);
	const quoted = message.slice(message.search(UNPARSED)).replace(UNPARSED, "").trim();
	const spans = scan(quoted);
	// Prose around a call may make it an example, and the error does not show all of that prose.
	const onlyCalls = spans.every(
		({ calls, start }, index) => calls.length > 0 && !quoted.slice(spans[index - 1]?.end ?? 0, start).trim(),
	);
	return onlyCalls ? spans.flatMap(({ calls }) => calls) : [];
}
