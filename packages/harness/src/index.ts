import type { ExtensionAPI, InlineExtension } from "@earendil-works/pi-coding-agent";
import { browser } from "./browser/index.ts";
import { context } from "./context/index.ts";
import { files } from "./files/index.ts";
import { gates } from "./gates/index.ts";
import { gateway } from "./gateway/index.ts";
import { macos } from "./macos/index.ts";
import { memory } from "./memory/index.ts";
import { netguard } from "./netguard/index.ts";
import { permissions } from "./permissions/index.ts";
import { prompt } from "./prompt/index.ts";
import { provider } from "./provider/index.ts";
import { recovery } from "./recovery/index.ts";
import { createHarness } from "./shared/create.ts";
import type { Feature, HarnessOptions } from "./shared/harness.ts";
import { Failure } from "./shared/run/endings.ts";
import { exitWith } from "./shared/run/exit.ts";
import type { FeatureName } from "./shared/settings/schema.ts";
import { shell } from "./shell/index.ts";
import { sites } from "./sites/index.ts";
import { skills } from "./skills/index.ts";
import { subagents } from "./subagents/index.ts";
import { todos } from "./todos/index.ts";
import { undo } from "./undo/index.ts";
import { web } from "./web/index.ts";

/**
 * The order is policy, since hooks and reviewers run in it. A reply is repaired before anything judges it; a call is
 * permitted before a snapshot is taken for it; cheap objections come before gates; results are cut to size after
 * every other feature has written to them; and the prompt is frozen last.
 */
export const FEATURES: Record<FeatureName, Feature> = {
	provider,
	recovery,
	permissions,
	undo,
	files,
	shell,
	netguard,
	todos,
	subagents,
	browser,
	web,
	memory,
	skills,
	sites,
	macos,
	gates,
	gateway,
	context,
	prompt,
};

/** Loads the enabled features into a session. */
export async function install(pi: ExtensionAPI, options: HarnessOptions): Promise<void> {
	try {
		const lpi = createHarness(pi, options, harness);
		if (lpi.flags.gates.length > 0 && !lpi.settings.features.gates) {
			throw new Failure("usage", "--gate cannot be enforced while features.gates is false in lpi.json.");
		}
		for (const name of Object.keys(FEATURES) as FeatureName[]) {
			if (lpi.settings.features[name]) await FEATURES[name](lpi);
		}
	} catch (error) {
		if (options.ownsProcess && error instanceof Failure) exitWith(error.ending, error.message);
		throw error;
	}
}

/** The whole harness as one extension, for `extensionFactories`. */
export function harness(options: HarnessOptions = {}): InlineExtension {
	return { name: "lpi", hidden: true, factory: (pi) => install(pi, options) };
}
