import type { TObject } from "typebox";

interface Field {
	type?: string;
	description?: string;
	enum?: unknown[];
	items?: Field;
}

const typeOf = ({ type = "value", items, enum: values }: Field): string =>
	values?.join("|") ?? (items ? `${typeOf(items)}[]` : type);

/** A tool's description and arguments, in fewer tokens than its JSON schema. */
export function usageOf(name: string, description: string, { properties = {}, required }: TObject): string {
	const fields = Object.entries(properties as Record<string, Field>).map(
		([key, field]) =>
			`- ${key}${required?.includes(key) ? "" : "?"} (${typeOf(field)})${field.description ? `: ${field.description}` : ""}`,
	);
	return [`${name}: ${description}`, ...fields].join("\n");
}
