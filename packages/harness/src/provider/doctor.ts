import { discover } from "@lpi/models/servers/discover";
import type { Finding } from "../shared/findings.ts";
import type { Flags } from "../shared/flags.ts";
import type { Settings } from "../shared/settings/schema.ts";
import { readDeclared } from "./declared.ts";
import { entriesOf, tuningOf } from "./entries.ts";
import { modelFindings, serverFindings } from "./findings.ts";
import { searchFor } from "./search.ts";

/** Each server and model, with its facts under `data`, and each problem with its fix. It loads nothing. */
export async function findings(settings: Settings, flags: Flags): Promise<Finding[]> {
	const declared = readDeclared();
	const found = await discover({ ...searchFor({ settings, flags, args: {} }, declared), thorough: true });
	const entries = entriesOf(found.servers, declared);
	const favourite = entries.find(({ model }) => model === found.choice?.model);
	const models = entries.flatMap((entry) => modelFindings(entry, tuningOf(entry, settings), entry === favourite));
	return [...serverFindings(found), ...models];
}
