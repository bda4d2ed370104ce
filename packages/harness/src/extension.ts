import { type ExtensionAPI, parseArgs } from "@earendil-works/pi-coding-agent";
import { install } from "./index.ts";
import { FLAGS, splitFlags } from "./shared/flags.ts";
import { HAS_HARNESS } from "./shared/session.ts";

/** The entry that stock pi loads after `pi install`. */
export default async function lpi(pi: ExtensionAPI): Promise<void> {
	// The lpi binary, subagents and SDK sessions share pi's package list, and bring their own harness.
	let present = globalThis.LPI_PACKAGE_DIR !== undefined;
	pi.events.emit(HAS_HARNESS, () => {
		present = true;
	});
	if (present) return;
	for (const { name, value, help } of FLAGS)
		pi.registerFlag(name, { description: help, type: value ? "string" : "boolean" });
	const { flags, rest } = splitFlags(process.argv.slice(2));
	await install(pi, { flags, args: parseArgs(rest), ownsProcess: true });
}
