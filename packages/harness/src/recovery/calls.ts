import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { ToolCall } from "@earendil-works/pi-ai";
import type { WrittenCall } from "@lpi/models/dialects/dialect";
import { parseJsonValues } from "@lpi/models/dialects/json";
import { isRecord } from "../shared/messages.ts";
import { GATEWAY } from "../shared/tools.ts";
import { objectionToArguments, repairArguments } from "./arguments.ts";
import { FAULTS } from "./faults.ts";
import { resolveName } from "./names.ts";
import type { Tool } from "./tools.ts";

export interface CallSetting {
	tools: Tool[];
	/** The ids that the session's calls have had so far. */
	ids: Set<string>;
}

/** These have renderers and hooks that go by their names, so they are taken out of a gateway call. */
const DECLARED = new Set(["read", "bash", "edit", "write"]);
const MALFORMED = "They are not valid JSON, so nothing ran. Send them again, with quotes and line ends escaped.";

/** Nine letters and digits, as older Mistral templates demand. */
const newId = () => randomUUID().replaceAll("-", "").slice(0, 9);

/** Its arguments may have any shape until `repairCalls` has been over it. */
export const asToolCall = ({ name, args }: WrittenCall): ToolCall => ({
	type: "toolCall",
	id: newId(),
	name,
	arguments: args as ToolCall["arguments"],
});

function throughGateway(outer: Record<string, unknown>, tools: Tool[]): WrittenCall {
	const { tool: name, args, ...beside } = outer;
	const flat = Object.keys(beside).length > 0 && (args === undefined || isDeepStrictEqual(args, {}));
	const given = flat ? beside : (args ?? {});
	const inner = typeof name === "string" ? resolveName({ name, args: given }, tools) : undefined;
	if (!inner) return { name: GATEWAY, args: flat ? { tool: name, args: given } : outer };
	if (inner.tool.name === GATEWAY) return repaired({ name: GATEWAY, args: given }, tools);
	const fixed = repairArguments(inner.tool, inner.args);
	if (DECLARED.has(inner.tool.name)) return { name: inner.tool.name, args: fixed };
	const asGiven = !flat && inner.tool.name === name && isDeepStrictEqual(fixed, given);
	return { name: GATEWAY, args: asGiven ? outer : { tool: inner.tool.name, args: fixed } };
}

function repaired(call: WrittenCall, tools: Tool[]): WrittenCall {
	const found = resolveName(call, tools);
	// Some servers refuse a history with other characters in a name.
	if (!found) return { ...call, name: call.name.replace(/[^\w-]+/g, "_").slice(0, 64) };
	const args = repairArguments(found.tool, found.args);
	return found.tool.name === GATEWAY && isRecord(args) ? throughGateway(args, tools) : { name: found.tool.name, args };
}

/** The calls that text with broken JSON holds: some servers join two calls' arguments. */
function reparsed({ argumentsError: _, ...call }: ToolCall, raw: string): ToolCall[] | undefined {
	return parseJsonValues(raw)?.map((args, index) => ({
		...asToolCall({ name: call.name, args }),
		...(index === 0 && { id: call.id }),
	}));
}

/** Calls that are fit to run or marked as unfit, and either way valid as history. One that was right stays the same object. */
export function repairCalls(
	given: ToolCall[],
	{ tools, ids }: CallSetting,
	rawOf: (call: ToolCall) => string,
	cut: boolean,
) {
	const notes: string[] = [];
	let wasCut = false;

	function refused(call: ToolCall, argumentsError: string): ToolCall {
		return { ...call, name: repaired({ name: call.name, args: {} }, tools).name, arguments: {}, argumentsError };
	}

	function fitted(call: ToolCall): ToolCall {
		const { name, args } = repaired({ name: call.name, args: call.arguments }, tools);
		if (!isRecord(args)) return refused(call, MALFORMED);
		const argumentsError = objectionToArguments(name, args);
		const sameArgs = isDeepStrictEqual(args, call.arguments);
		if (name === call.name && sameArgs && !argumentsError) return call;
		if (name !== call.name) notes.push(`took ${call.name.slice(0, 40)} for ${name}`);
		else if (!sameArgs) notes.push(`fitted the arguments of ${name} to its schema`);
		return { ...call, name, arguments: args as ToolCall["arguments"], argumentsError };
	}

	function whole(call: ToolCall): ToolCall[] {
		const atLimit = cut && call === given.at(-1);
		if (!atLimit && !call.argumentsError) return [fitted(call)];
		const raw = rawOf(call);
		const calls = atLimit ? undefined : reparsed(call, raw);
		if (calls) notes.push(`mended the JSON of ${call.name}`);
		if (calls) return calls.map(fitted);
		// Some servers report a normal end for a call that the output limit cut.
		const unfinished = atLimit || !/[}>]\s*$/.test(raw.slice(-100));
		wasCut ||= unfinished;
		return [refused(call, unfinished ? FAULTS["cut-call"].say : MALFORMED)];
	}

	function identified(call: ToolCall): ToolCall {
		if (!call.id) notes.push("gave it an id");
		const id = call.id && !ids.has(call.id) ? call.id : newId();
		ids.add(id);
		return id === call.id ? call : { ...call, id };
	}

	const named = given.filter(({ name }) => name.trim());
	if (named.length > 0 && named.length < given.length) notes.push("dropped a blank one");
	const calls = named.flatMap(whole).map(identified);
	return { calls, notes, wasCut };
}
