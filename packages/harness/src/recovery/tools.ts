import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** The parts of a JSON schema that repairs go by. */
export interface Schema {
	type?: string | string[];
	properties?: Record<string, Schema>;
	required?: string[];
	additionalProperties?: unknown;
	items?: Schema;
	enum?: unknown[];
	const?: unknown;
	anyOf?: Schema[];
}

export interface Tool {
	name: string;
	parameters: Schema;
}

/** The tools that the model may call, declared or not. No repair leads to one that the user has switched off. */
export function activeTools(pi: ExtensionAPI): Tool[] {
	const active = new Set(pi.getActiveTools());
	return pi.getAllTools().filter(({ name }) => active.has(name)) as Tool[];
}

/** A name without its case and separators, so that `oldText`, `old_text` and `OldText` are one. */
export const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** Looks a name up in a table whose values list the other names of its keys. */
export const aliasesIn = (table: Record<string, string>, name: string): string[] =>
	Object.keys(table).filter((key) => table[key].split(" ").includes(folded(name)));
