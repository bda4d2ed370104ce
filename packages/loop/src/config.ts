import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Static, Type } from "typebox";
import { Value } from "typebox/value";
import { readJson, writeJson } from "./json-file.ts";
import { oneOf, type Subcommand, usage, wholeNumber } from "./subcommand.ts";

const ConfigSchema = Type.Object({
	version: Type.Literal(1, { default: 1 }),
	executor: Type.Object({ model: Type.String({ default: "" }) }, { default: {} }),
	verifier: Type.Object(
		{ enabled: Type.Boolean({ default: false }), model: Type.String({ default: "" }) },
		{ default: {} },
	),
	correctiveRounds: Type.Integer({ minimum: 0, default: 3 }),
});
type Config = Static<typeof ConfigSchema>;

/** How each key's value is read from the command line. */
const KEYS = {
	"executor.model": (text: string) => text.trim(),
	"verifier.enabled": (text: string) => oneOf("verifier.enabled", text, ["true", "false"]) === "true",
	"verifier.model": (text: string) => text.trim(),
	correctiveRounds: (text: string) => wholeNumber("correctiveRounds", text, 0),
};
type Key = keyof typeof KEYS;

export const configHome = (): string => process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
const configPath = (): string => join(configHome(), "ornith-loop/config.json");
const pointer = (key: Key): string => `/${key.replace(".", "/")}`;

export const loadConfig = (): Config =>
	existsSync(configPath()) ? readJson(configPath(), ConfigSchema) : (Value.Default(ConfigSchema, {}) as Config);

export function setConfig(key: Key, text: string): void {
	writeJson(configPath(), Value.Pointer.Set(loadConfig(), pointer(key), KEYS[key](text)));
}

export const config: Subcommand = {
	name: "config",
	help: `orn config get [key] | set <key> <value> | path
  executor.model      The model of "orn run" (empty: the one that lpi finds)
  verifier.enabled    Whether "orn verify" asks a local model (false)
  verifier.model      That model
  correctiveRounds    How often a failed run is corrected (3)`,
	async run(argv) {
		const [action = "get", name, ...values] = parseArgs({ args: argv, allowPositionals: true }).positionals;
		const key = name === undefined ? undefined : oneOf("orn config", name, Object.keys(KEYS) as Key[]);
		if (action === "path" && !key) {
			console.log(configPath());
		} else if (action === "get" && values.length === 0) {
			console.log(key ? String(Value.Pointer.Get(loadConfig(), pointer(key))) : JSON.stringify(loadConfig(), null, 2));
		} else if (action === "set" && key && values.length === 1) {
			setConfig(key, values[0]);
			console.log(`${key} = ${Value.Pointer.Get(loadConfig(), pointer(key))}`);
		} else {
			throw usage(`Usage: ${config.help}`);
		}
		return 0;
	},
};
