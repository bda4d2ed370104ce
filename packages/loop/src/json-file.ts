import { messageOf } from "@lpi/harness/shared/run/endings";
import { readText } from "@lpi/harness/shared/text";
import { writeFileSync } from "atomically";
import type { Static, TSchema } from "typebox";
import { Value } from "typebox/value";
import { usage } from "./subcommand.ts";

export function writeJson(path: string, value: unknown): void {
	try {
		writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
	} catch (error) {
		throw usage(`${path} cannot be written: ${messageOf(error)}`);
	}
}

/** A JSON file that fits `schema`, with the schema's defaults filled in. */
export function readJson<T extends TSchema>(path: string, schema: T): Static<T> {
	try {
		const value = Value.Default(schema, JSON.parse(readText(path)));
		const [error] = Value.Errors(schema, value);
		if (error) {
			const key = error.instancePath.slice(1).replaceAll("/", ".");
			throw new Error(`${key || "the file"} ${error.keyword === "boolean" ? "is not a known key" : error.message}`);
		}
		return value as Static<T>;
	} catch (error) {
		throw usage(`${path}: ${messageOf(error)}. Correct the file or remove it.`);
	}
}
