import type { AgentToolResult, ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { TObject } from "typebox";
import type { Harness } from "./harness.ts";
import { isRecord } from "./messages.ts";

export const GATEWAY = "use";

type RareTool<Params extends TObject, Details> = Omit<ToolDefinition<Params, Details>, "label"> & {
	/** Its entry in the gateway's index, paid for on every request. Default: `name(required,args)`. "" for none. */
	index?: string;
};

/** Registers a tool behind the gateway. Its description and schema reach the model only when it asks or errs. */
export function addTool<Params extends TObject, Details>(
	lpi: Harness,
	{ index, ...tool }: RareTool<Params, Details>,
): void {
	lpi.pi.registerTool({ label: tool.name, ...tool });
	lpi.indexed.set(tool.name, index ?? `${tool.name}(${(tool.parameters.required ?? []).join(",")})`);
}

export const textResult = (text: string): AgentToolResult<undefined> => ({
	content: [{ type: "text", text }],
	details: undefined,
});

/** The call that a gateway call stands for; any other call as it is. */
export function innerCall(name: string, args: unknown): { name: string; args: unknown } {
	return name === GATEWAY && isRecord(args) && typeof args.tool === "string"
		? { name: args.tool, args: args.args ?? {} }
		: { name, args };
}

/** How a hint names a call of a tool behind the gateway, since real servers allow only declared names. */
export const useCall = (tool: string, args: Record<string, unknown> = {}): string =>
	`${GATEWAY}(${JSON.stringify({ tool, args })})`;

const PI_READERS = new Set(["read", "grep", "find", "ls", GATEWAY]);

/** False for tools that cannot change the project. The gateway is one: its inner call has events of its own. */
export function canChange(pi: ExtensionAPI, name: string): boolean {
	return !PI_READERS.has(name) && !pi.getAllTools().find((tool) => tool.name === name)?.annotations?.readOnlyHint;
}

/** True for a tool that is active but not declared, and that the model reaches through the gateway. */
export const isBehindGateway = (lpi: Harness, name: string): boolean =>
	lpi.indexed.has(name) && !lpi.settings.directTools.includes(name);
