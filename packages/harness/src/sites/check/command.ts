import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { launchChromium } from "../../shared/browser/chromium.ts";
import { EXIT_CODES, Failure, messageOf } from "../../shared/run/endings.ts";
import { plural } from "../../shared/text.ts";
import { parse } from "../usage.ts";
import { faultLines } from "./faults.ts";
import { checkSite } from "./index.ts";

export async function run(argv: string[]): Promise<number> {
	const folder = resolve(parse(argv, {}, 1).positionals[0] ?? ".");
	if (!["index.html", "package.json"].some((name) => existsSync(join(folder, name)))) {
		throw new Failure(
			"usage",
			`${folder} has no index.html or package.json. Name the site's folder, or start one with: lpi site new editorial`,
		);
	}
	const browser = await launchChromium().catch((error) => {
		throw new Failure("error", messageOf(error));
	});
	const { faults, notes } = await checkSite(folder, browser).finally(() => browser.close());
	// A path that works from where the command was run can go straight into an edit.
	const lines = faultLines(faults.map((fault) => ({ ...fault, at: relative(".", join(folder, fault.at)) })));
	const verdict = faults.length > 0 ? `FAIL: ${plural(faults.length, "fault")}.` : "PASS: the site meets every rule.";
	console.log([...lines, ...notes.map((note) => `Note: ${note}`), verdict].join("\n"));
	return faults.length > 0 ? EXIT_CODES["checks-failed"] : 0;
}
