import { existsSync } from "node:fs";
import { join } from "node:path";
import {
	getAgentDir,
	hasTrustRequiringProjectResources,
	ProjectTrustStore,
	SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { Value } from "typebox/value";
import { isRecord } from "../messages.ts";
import { type Layer, readLayer } from "./file.ts";
import { type Settings, SettingsSchema } from "./schema.ts";

const userSettingsPath = (): string => join(getAgentDir(), "lpi.json");
export const projectSettingsPath = (cwd: string): string => join(cwd, ".pi", "lpi.json");

export interface LoadedSettings {
	settings: Settings;
	trusted: boolean;
	/** What an untrusted project's file asked for and did not get. */
	withheld: Layer;
}

function merge(under: unknown, over: unknown): unknown {
	if (Array.isArray(under) && Array.isArray(over)) return [...new Set([...under, ...over])];
	if (!isRecord(under) || !isRecord(over)) return over;
	return {
		...under,
		...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(under[key], value)])),
	};
}

/** An untrusted project may only forbid more. */
function splitUntrusted({ $schema, permissions, ...rest }: Layer): { kept: Layer; withheld: Layer } {
	const { ask = [], block = [], ...looser } = isRecord(permissions) ? permissions : {};
	return {
		kept: permissions ? { permissions: { ask, block } } : {},
		withheld: Object.keys(looser).length > 0 ? { ...rest, permissions: looser } : rest,
	};
}

/**
 * Whether the project's files count. `override` is `--approve` or `--no-approve`; `verdict` is pi's own, once it has
 * one. Stock pi says yes to a folder that holds none of the files it knows, which is no decision about lpi's files.
 */
export function isTrusted(cwd: string, override?: boolean, verdict?: boolean): boolean {
	if (verdict !== undefined && hasTrustRequiringProjectResources(cwd)) return verdict;
	if (override !== undefined) return override;
	if (!existsSync(join(cwd, ".pi")) && !hasTrustRequiringProjectResources(cwd)) return verdict ?? true;
	const agentDir = getAgentDir();
	return (
		new ProjectTrustStore(agentDir).get(cwd) ??
		SettingsManager.create(cwd, agentDir, { projectTrusted: false }).getDefaultProjectTrust() === "always"
	);
}

/** The user's `lpi.json` under the project's, with the defaults filled in. Throws a usage `Failure` on a bad file. */
export function loadSettings(cwd: string, trusted = isTrusted(cwd)): LoadedSettings {
	const project = readLayer(projectSettingsPath(cwd));
	const { kept, withheld } = trusted ? { kept: project, withheld: {} } : splitUntrusted(project);
	const settings = Value.Default(SettingsSchema, merge(readLayer(userSettingsPath()), kept)) as Settings;
	return { settings, trusted, withheld };
}
