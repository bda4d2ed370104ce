import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";

/**
 * `pi` with a `registerTool` that gives way to the user's own extensions. pi refuses to start when two extensions
 * load a tool of one name, so lpi's tools wait until the session starts and the others are known.
 */
export function yieldingToUsersTools(pi: ExtensionAPI, onYield: (name: string) => void): ExtensionAPI {
	let waiting: ToolDefinition[] | undefined = [];
	pi.on("session_start", () => {
		const taken = new Set(
			pi.getAllTools().flatMap(({ name, sourceInfo }) => (sourceInfo.source === "builtin" ? [] : [name])),
		);
		for (const tool of waiting ?? []) {
			if (taken.has(tool.name)) onYield(tool.name);
			else pi.registerTool(tool);
		}
		waiting = undefined;
	});
	return {
		...pi,
		registerTool: (tool) => (waiting ? void waiting.push(tool as unknown as ToolDefinition) : pi.registerTool(tool)),
	};
}
