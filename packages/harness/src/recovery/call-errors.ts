import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import { activeTools, type Schema } from "./tools.ts";

const MAX_INVALID_TURNS = 8;

function shapeOf({ properties, required = [], items }: Schema): string {
	if (items) return `[${shapeOf(items)}]`;
	const fields = Object.entries(properties ?? {}).map(([key, field]) => {
		const inner = shapeOf(field);
		return `${key}${required.includes(key) ? "" : "?"}${inner && `: ${inner}`}`;
	});
	return properties ? `{${fields.join(", ")}}` : "";
}

/** Makes pi's errors for invalid calls name the next step without echoing the call, and ends a run of nothing else. */
export function callErrors({ pi, run, indexed }: Harness): void {
	const invalidTurns = new Set<number>();
	let turn = 0;

	function reworded(name: string, error: string): string | undefined {
		if (error.startsWith("Invalid arguments for tool")) return error;
		const tools = activeTools(pi);
		if (error === `Tool ${name} not found`) {
			const declared = tools.map((tool) => tool.name).filter((known) => !indexed.has(known));
			const hint = declared.includes("bash") ? " Run programs with bash." : "";
			return `There is no tool "${name}". Tools: ${declared.join(", ")}.${hint}`;
		}
		const [problem, echo] = error.split("\n\nReceived arguments:");
		const tool = echo && error.startsWith("Validation failed") && tools.find((known) => known.name === name);
		return tool ? `${problem}\n${name} takes ${shapeOf(tool.parameters)}.` : undefined;
	}

	pi.on("before_agent_start", () => invalidTurns.clear());
	pi.on("turn_start", () => void turn++);
	pi.on("message_end", ({ message }, ctx) => {
		if (message.role !== "toolResult") return;
		const text = message.isError ? reworded(message.toolName, textOf(message.content)) : undefined;
		if (!text) return invalidTurns.clear();
		if (invalidTurns.add(turn).size >= MAX_INVALID_TURNS) {
			run.stop(
				ctx,
				"stuck",
				`The model made only invalid tool calls for ${MAX_INVALID_TURNS} turns. Try another model.`,
			);
		}
		return { message: { ...message, content: [{ type: "text", text }] } };
	});
}
