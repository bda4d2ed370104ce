import { parseJsonValues } from "@lpi/models/dialects/json";
import { isRecord } from "../shared/messages.ts";
import { aliasesIn, folded, type Schema } from "./tools.ts";

/** What other agents call these parameters, folded. One counts only where the tool has the key and the call lacks it. */
const OTHER_KEYS = {
	path: "filepath file filename absolutepath targetfile relativepath pathname",
	content: "contents text filetext filecontent data body code",
	command: "cmd commands script code shellcommand commandline",
	edits: "edit changes replacements",
	oldText: "old oldstring oldstr oldcontent search find",
	newText: "new newstring newstr newcontent replace replacement",
	offset: "startline linestart start line",
	limit: "maxlines numlines nlines linecount",
	query: "q search searchquery searchterm",
	text: "content title task todo item",
	prompt: "task instructions",
	agent: "subagenttype agenttype",
	url: "uri link",
	tool: "name toolname",
	args: "arguments parameters params input",
};
const WRAPPERS = ["arguments", "parameters", "args", "params", "input", "properties"];

type Fields = Record<string, unknown>;

/** The one value that a string holds as JSON, or else the string. */
function decoded(value: unknown): unknown {
	if (typeof value !== "string" || !/^\s*(?:[[{]|"[[{]|```)/.test(value)) return value;
	const values = parseJsonValues(value);
	return values?.length === 1 ? decoded(values[0]) : value;
}

/** The schema's name for a key of the call. */
function keyFor(key: string, fields: Fields, { properties = {} }: Schema): string {
	if (Object.hasOwn(properties, key)) return key;
	const free = Object.keys(properties).filter((name) => fields[name] === undefined || fields[name] === null);
	const aliases = aliasesIn(OTHER_KEYS, key);
	return free.find((name) => folded(name) === folded(key)) ?? free.find((name) => aliases.includes(name)) ?? key;
}

function renamed(fields: Fields, schema: Schema): Fields {
	const result = new Map<string, unknown>();
	for (const [key, value] of Object.entries(fields)) {
		const name = keyFor(key, fields, schema);
		// pi would turn a null into an empty string, and so into an empty file.
		if (value === null && schema.properties?.[name] && !allows(schema.properties[name], null)) continue;
		result.set(result.has(name) ? key : name, value);
	}
	return Object.fromEntries(result);
}

/** Moves the fields of a list's only item, given at the top, into that list. */
function nested(fields: Fields, { properties = {}, required = [] }: Schema): Fields {
	const list = required.find((key) => !(key in fields) && properties[key]?.items?.required);
	const item = list && properties[list].items;
	if (!item) return fields;
	const entries = Object.entries(renamed(fields, item));
	const inner = entries.filter(([key]) => item.properties?.[key] && !properties[key]);
	if (!item.required?.every((key) => inner.some(([name]) => name === key))) return fields;
	return {
		...Object.fromEntries(entries.filter((entry) => !inner.includes(entry))),
		[list]: [Object.fromEntries(inner)],
	};
}

function conformObject(given: Fields, schema: Schema): Fields {
	const { properties, required = [] } = schema;
	if (!properties) return given;
	const fields = nested(renamed(given, schema), schema);
	const inner = WRAPPERS.map((key) => (properties[key] ? undefined : decoded(fields[key]))).find(isRecord);
	if (inner && !required.every((key) => key in fields)) return conformObject(inner, schema);
	return Object.fromEntries(
		Object.entries(fields).flatMap(([key, value]) => {
			// Values in XML come padded, and a padded path would name another file.
			const meant = key === "path" && typeof value === "string" ? value.trim() : value;
			if (Object.hasOwn(properties, key)) return [[key, conform(meant, properties[key])]];
			// Other keys do no harm, and stay so that the history is what the server has cached.
			return schema.additionalProperties === false ? [] : [[key, value]];
		}),
	);
}

function allows(schema: Schema, value: unknown): boolean {
	if (schema.anyOf) return schema.anyOf.some((option) => allows(option, value));
	const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
	return !schema.type || [schema.type].flat().some((allowed) => allowed.replace("integer", "number") === type);
}

function conformScalar(value: unknown, schema: Schema, type?: string): unknown {
	if (type === "string" && typeof value !== "string") {
		if (Array.isArray(value) && value.length > 0 && value.every((line) => typeof line === "string"))
			return value.join("\n");
		return JSON.stringify(value, null, 2);
	}
	if (typeof value !== "string") return value;
	if ((type === "number" || type === "integer") && /^\s*-?\d+(?:\.\d+)?\s*$/.test(value)) return Number(value);
	if (type === "boolean" && /^(?:true|false)$/i.test(value.trim())) return value.trim().toLowerCase() === "true";
	const choices = schema.enum ?? schema.anyOf?.map((option) => option.const) ?? [];
	if (choices.includes(value)) return value;
	return choices.find((choice) => typeof choice === "string" && folded(choice) === folded(value)) ?? value;
}

/** The value in the shape that the schema asks for, as far as its meaning is plain. Validation sees to the rest. */
export function conform(given: unknown, schema: Schema): unknown {
	const options = schema.anyOf ?? [schema.type].flat().map((type) => ({ ...schema, type }));
	if (options.length > 1) {
		if (allows(schema, given)) return conformScalar(given, schema);
		return options.map((option) => conform(given, option)).find((value) => allows(schema, value)) ?? given;
	}
	const { type, items = {}, properties = {}, required = [] } = options[0];
	if (given === null || (type !== "array" && type !== "object")) return conformScalar(given, schema, type?.toString());

	const value = decoded(given);
	if (typeof value === "string" && /^\s*[[{]/.test(value)) return value;
	if (type === "array") return (Array.isArray(value) ? value : [value]).map((item) => conform(item, items));
	const only = Array.isArray(value) && value.length === 1 ? value[0] : value;
	if (isRecord(only)) return conformObject(only, options[0]);
	const takesText = required.length === 1 && properties[required[0]]?.type === "string";
	return takesText && typeof only === "string" ? { [required[0]]: only } : value;
}
