import { existsSync } from "node:fs";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { Value } from "typebox/value";
import { Failure, messageOf } from "../run/endings.ts";
import { readText } from "../text.ts";
import { SettingsSchema } from "./schema.ts";

export type Layer = Record<string, unknown>;

const bare = (key: string) => key.toLowerCase().replace(/[\s_-]/g, "");

interface Shape {
	type?: string;
	properties?: Record<string, Shape>;
	patternProperties?: Record<string, Shape>;
}

/** A node's value, with keys spelt as in the schema and a lone word as a list of one. Throws on an unknown or repeated key. */
function tidy(node: Node, { type, properties, patternProperties }: Shape, path: string[]): unknown {
	if (type === "array" && node.type === "string") return [node.value];
	if (node.type !== "object" || !(properties ?? patternProperties)) return getNodeValue(node);
	const names = Object.keys(properties ?? {});
	const tidied = new Map<string, unknown>();
	for (const { children: [{ value: key }, inner] = [] } of node.children ?? []) {
		const name = properties ? names.find((known) => bare(known) === bare(key)) : key;
		if (name === undefined)
			throw new Error(`"${[...path, key].join(".")}" is not a setting. Known here: ${names.join(", ")}.`);
		if (tidied.has(name)) throw new Error(`"${[...path, name].join(".")}" is set twice.`);
		tidied.set(name, tidy(inner, properties?.[name] ?? Object.values(patternProperties ?? {})[0], [...path, name]));
	}
	return Object.fromEntries(tidied);
}

function parseLayer(text: string): Layer {
	const errors: ParseError[] = [];
	const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
	if (errors.length > 0) {
		const line = text.slice(0, errors[0].offset).split("\n").length;
		throw new Error(`line ${line} is not valid UTF-8 JSON (${printParseErrorCode(errors[0].error)}).`);
	}
	if (!tree) return {};
	if (tree.type !== "object") throw new Error("the file must hold one JSON object.");
	const layer = tidy(tree, SettingsSchema as Shape, []) as Layer;
	const [error] = Value.Errors(SettingsSchema, Value.Default(SettingsSchema, structuredClone(layer)));
	if (error) throw new Error(`"${error.instancePath.slice(1).replaceAll("/", ".")}" ${error.message}.`);
	return layer;
}

/** The settings that one `lpi.json` sets, checked against the schema. A missing file sets none. */
export function readLayer(path: string): Layer {
	if (!existsSync(path)) return {};
	try {
		return parseLayer(readText(path));
	} catch (error) {
		throw new Failure("usage", `${path}: ${messageOf(error)}`);
	}
}
