import which from "which";
import type { Finding } from "../shared/findings.ts";
import { PROGRAMS } from "./programs.ts";

/** Only some sites need these programs, so a missing one is a note. */
export async function findings(): Promise<Finding[]> {
	return Object.entries(PROGRAMS).map(([topic, { serves, fix }]) => {
		const path = which.sync(topic, { nothrow: true });
		return path
			? { topic, status: "ok", text: path }
			: { topic, status: "note", text: `Not found. ${serves} needs it.`, fix };
	});
}
