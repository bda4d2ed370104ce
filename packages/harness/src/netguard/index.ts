import { commandOfCall } from "../shared/commands/call.ts";
import type { Feature } from "../shared/harness.ts";
import type { createGuard } from "./guard.ts";

/** Fails installs and fetches at once when the host that they need is out of reach. */
export const netguard: Feature = ({ pi }) => {
	let guard: ReturnType<typeof createGuard> | undefined;
	pi.on("tool_call", async ({ toolName, input }, ctx) => {
		const command = commandOfCall(toolName, input, ctx.cwd);
		if (!command) return;
		guard ??= (await import("./guard.ts")).createGuard();
		// The prefix may export a proxy.
		const reason = await guard(`${pi.getSettings().shellCommandPrefix ?? ""}\n${command.line}`, command.cwd);
		return reason ? { block: true, reason } : undefined;
	});
};
