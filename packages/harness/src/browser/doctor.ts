import { findChromium } from "../shared/browser/chromium.ts";
import type { Finding } from "../shared/findings.ts";

export async function findings(): Promise<Finding[]> {
	const path = await findChromium();
	if (path) return [{ topic: "browser", status: "ok", text: path }];
	return [
		{
			topic: "browser",
			status: "note",
			text: "No Chrome or Chromium, so pages cannot be checked.",
			fix: "Install one, or name its program in CHROME_PATH.",
		},
	];
}
