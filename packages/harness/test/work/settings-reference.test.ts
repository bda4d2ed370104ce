import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@lpi/testkit";
import { expect, test } from "vitest";
import { SettingsSchema } from "../../src/shared/settings/schema.ts";

const page = join(ROOT, "docs/settings.md");
const HEADING = "## Reference\n";

function typeOf(schema) {
	if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
	if (schema.enum || "const" in schema)
		return (schema.enum ?? [schema.const]).map((value) => `\`${value}\``).join(", ");
	return schema.type === "array" ? `list of ${typeOf(schema.items)}` : schema.type;
}

function rows(schema, path) {
	const each = Object.values(schema.patternProperties ?? {})[0];
	const inner = schema.properties ?? (each?.properties && { "<name>": each });
	const shown = schema.default === undefined || inner ? "" : `\`${JSON.stringify(schema.default)}\``;
	const own =
		path.length > 0 && schema.description
			? [`| \`${path.join(".")}\` | ${typeOf(schema)} | ${shown} | ${schema.description.replaceAll("|", "\\|")} |`]
			: [];
	if (!inner) expect(schema.description, `${path.join(".")} needs a description`).toBeTruthy();
	return [...own, ...Object.entries(inner ?? {}).flatMap(([key, field]) => rows(field, [...path, key]))];
}

// `vitest run settings-reference --update` rewrites the table.
test("the reference in docs/settings.md is the schema's", async () => {
	const intro = readFileSync(page, "utf8").split(HEADING)[0];
	const table = ["| Setting | Type | Default | Meaning |", "| --- | --- | --- | --- |", ...rows(SettingsSchema, [])];
	await expect(`${intro}${HEADING}\n${table.join("\n")}\n`).toMatchFileSnapshot(page);
});
