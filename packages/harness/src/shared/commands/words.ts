import { homedir } from "node:os";
import { dirname, isAbsolute } from "node:path";
import { forEachChild, type ParameterExpansionPart, parse, type SyntaxNode, type Word, type WordPart } from "unbash";
import { lookUp, type Scope } from "./scope.ts";
import { ANY, GLOB, isUnknown, NAME, PIPE } from "./values.ts";

export interface Expansion {
	scope: Scope;
	/** Follows a substitution's commands, and returns what they print. */
	substitute(script: SyntaxNode): string[];
}

const MOST_VALUES = 5000;

function parameter({ parameter: name, operation, prefix }: ParameterExpansionPart, how: Expansion): string[] {
	const operands: string[][] = [];
	if (operation) forEachChild(operation, (child) => child.type === "Word" && operands.push(expand(child, how, true)));
	if (prefix) return [prefix === "#" ? NAME : ANY];
	const [operand = [""]] = operands;
	return lookUp(how.scope, name).flatMap((value) => {
		if (!operation) return value;
		if (operation.type === "Default") {
			if (operation.operator.endsWith("+")) return value ? operand : "";
			return value || (operation.operator.endsWith("?") ? NAME : operand);
		}
		if (isUnknown(value) || !value) return value;
		if (operation.type === "Remove") {
			const cut = operation.operator + operation.operand.text;
			if (cut === "##*/") return NAME;
			if (cut === "%/") return value.replace(/\/$/, "");
			if (cut === "%/*") return dirname(value);
		}
		// An edited name, such as `${file%.png}.jpg`, stays in its folder.
		if (operation.type === "Remove" && operation.operator.startsWith("%")) return `${dirname(value)}/${NAME}`;
		return isAbsolute(value) || value.includes("..") ? ANY : NAME;
	});
}

function braces(text: string, how: Expansion): string[] {
	const choices = [""];
	let depth = 0;
	for (const char of text.slice(1, -1)) {
		depth += Number(char === "{") - Number(char === "}");
		if (char === "," && depth === 0) choices.push("");
		else choices[choices.length - 1] += char;
	}
	// A range, such as {1..9}.
	if (choices.length === 1) return [NAME];
	return choices.flatMap((choice) => {
		const command = parse(`: ${choice}`).commands[0].command;
		const word = command.type === "Command" ? command.args[0] : undefined;
		return word?.type === "Word" ? expand(word, how) : "";
	});
}

/** An unquoted expansion is split at spaces, and its wildcards count. */
const unquoted = (values: string[]): string[] =>
	values.flatMap((value) =>
		value
			.trim()
			.replace(/(?<!\uE003)[*?]/g, `${GLOB}$&`)
			.split(/\s+/),
	);

function valuesOf(part: WordPart, how: Expansion, quoted: boolean): string[] {
	const split = quoted ? (values: string[]) => values : unquoted;
	switch (part.type) {
		case "Literal":
		case "SingleQuoted":
		case "AnsiCQuoted":
			return [part.value];
		case "Glob":
			return [GLOB + part.value];
		case "ExtendedGlob":
			return [`${GLOB}*`];
		case "DoubleQuoted":
		case "LocaleString":
			return joinParts(part.parts, how, true);
		case "BraceExpansion":
			return braces(part.text, how);
		case "SimpleExpansion":
			return split(lookUp(how.scope, part.text.slice(1)));
		case "ParameterExpansion":
			return split(parameter(part, how));
		case "CommandExpansion":
			return split(part.script ? how.substitute(part.script) : [ANY]);
		case "ProcessSubstitution":
			return [PIPE + (part.script ? how.substitute(part.script).join("\n") : ANY)];
		case "ArithmeticExpansion":
			how.substitute(part);
			return [NAME];
	}
}

export function joinParts(parts: readonly WordPart[], how: Expansion, quoted: boolean): string[] {
	let joined = [""];
	for (const part of parts) {
		const values = valuesOf(part, how, quoted);
		if (joined.length * values.length > MOST_VALUES) throw new Error("it expands to too many words");
		joined = joined.flatMap((start) => values.map((value) => start + value));
	}
	return joined;
}

/** Every value that a word can take. `whole` is for places where the shell does not split, such as an assignment. */
export function expand(word: Word, how: Expansion, whole = false): string[] {
	const values = word.parts ? joinParts(word.parts, how, whole) : [word.value];
	const [, lead = "", user] = /^(\w+=)?~([\w.+-]*)(?=\/|$)/.exec(word.text) ?? [];
	if (user === undefined) return whole || /["']/.test(word.text) ? values : values.filter(Boolean);
	const known = { "": "HOME", "+": "PWD", "-": "OLDPWD" }[user];
	const homes = known ? lookUp(how.scope, known).map((home) => home || homedir()) : [ANY];
	return homes.flatMap((home) => values.map((value) => lead + home + value.slice(lead.length + user.length + 1)));
}
