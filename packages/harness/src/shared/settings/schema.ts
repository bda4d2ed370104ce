import { type Static, type TBoolean, Type } from "typebox";
import { contextSettings } from "./areas/context.ts";
import { providerSettings } from "./areas/provider.ts";
import { recoverySettings } from "./areas/recovery.ts";
import { researchSettings } from "./areas/research.ts";
import { shellSettings } from "./areas/shell.ts";
import { workSettings } from "./areas/work.ts";
import { group } from "./fields.ts";

const FEATURES = {
	provider: "Finding and driving local servers.",
	recovery: "Repair of leaked, broken, empty and looping turns.",
	permissions: "Asking before destructive commands and writes.",
	undo: "Snapshots of the work tree.",
	files: "lpi's `read`, `edit` and `write`.",
	shell: "lpi's `bash` and background jobs.",
	netguard: "Failing network commands at once when offline.",
	todos: "The todo list.",
	subagents: "The `task` tool.",
	browser: "The `browser_check` tool and its verdict.",
	web: "`web_search` and `web_fetch`.",
	memory: "Facts and lasting memory.",
	skills: "The bundled skills and the skill router.",
	sites: "The gate on generated websites.",
	macos: "The `macos_harness` tool, on macOS.",
	gates: "Gates, goals and the reminder to run tests.",
	gateway: "The `use` tool. Without it every tool is declared directly.",
	context: "Output limits, compaction and budgets.",
	prompt: "The lean, frozen system prompt.",
};

export type FeatureName = keyof typeof FEATURES;

const switches = Object.fromEntries(
	Object.entries(FEATURES).map(([name, description]) => [name, Type.Boolean({ default: true, description })]),
) as Record<FeatureName, TBoolean>;

export const SettingsSchema = group("lpi.json", {
	$schema: Type.Optional(Type.String({ description: "For editors; lpi ignores it." })),
	...providerSettings,
	...contextSettings,
	...recoverySettings,
	...shellSettings,
	...workSettings,
	...researchSettings,
	features: group("Set a feature to `false` to switch it off.", switches),
});

export type Settings = Static<typeof SettingsSchema>;
