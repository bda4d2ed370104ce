import type { Finding } from "../shared/findings.ts";
import { messageOf } from "../shared/run/endings.ts";
import { INSTALL, installedRuntime, missingGrants } from "./runtime.ts";

export async function findings(): Promise<Finding[]> {
	if (process.platform !== "darwin") return [];
	const topic = "macOS";
	const runtime = await installedRuntime();
	if (!runtime)
		return [
			{ topic, status: "note", text: "macos-harness is not installed, so apps cannot be operated.", fix: INSTALL },
		];
	try {
		const missing = await missingGrants(runtime);
		if (missing.length === 0)
			return [{ topic, status: "ok", text: `macos-harness is ready, and takes ${runtime.takes}.` }];
		return [
			{
				topic,
				status: "note",
				text: `Not granted: ${missing.join(", ")}.`,
				fix: "Grant them to your terminal app in System Settings, Privacy & Security.",
			},
		];
	} catch (error) {
		return [{ topic, status: "note", text: messageOf(error), fix: `${INSTALL} --reinstall` }];
	}
}
