import type { ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, isRecord } from "../shared/messages.ts";
import { oneLine } from "../shared/one-line.ts";
import { innerCall } from "../shared/tools.ts";

const MAX_SUBJECT_CHARS = 60;

/** A call in a few words: its tool and its first argument in text, such as `read(src/a.ts)`. */
export function describeCall(call: ToolCall): string {
	const { name, args } = innerCall(call.name, call.arguments);
	const values = isRecord(args) ? [args.path, ...Object.values(args)] : [];
	const subject = values.find((value) => typeof value === "string") ?? "";
	return `${oneLine(name, MAX_SUBJECT_CHARS)}(${oneLine(subject, MAX_SUBJECT_CHARS)})`;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

/** `--trace`: a line for each reply with its tokens and time, and one for each call. */
export function trace({ pi, parent, notice, run }: Harness): void {
	let [turn, started] = [0, 0];
	let calls: ToolCall[] = [];

	function print(ctx: ExtensionContext, line: string): void {
		const text = `${parent ? "subagent " : ""}turn ${turn}: ${line}`;
		// Writing to the terminal would tear the TUI's screen.
		if (ctx.hasUI && process.stderr.isTTY) notice("trace", text);
		else console.error(text);
	}

	pi.on("turn_start", () => {
		[turn, started] = [turn + 1, performance.now()];
	});
	pi.on("message_end", ({ message }, ctx) => {
		if (isAssistant(message) && !(run.stopped && message.content.length === 0)) {
			calls = callsOf(message);
			const { input, cacheRead, cacheWrite, output } = message.usage;
			const tokens = `${input + cacheRead + cacheWrite} tokens in (${cacheRead} cached), ${output} out`;
			const outcome = calls.map(describeCall).join(" ") || message.stopReason;
			print(ctx, `${tokens}, ${seconds(performance.now() - started)}, ${outcome}`);
		} else if (message.role === "toolResult") {
			print(ctx, `  ${message.toolName} ${message.isError ? "failed" : "ok"}, ${seconds(message.durationMs ?? 0)}`);
		}
	});
}
