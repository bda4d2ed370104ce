import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gitCall } from "../shared/commands/options.ts";
import { type Invocation, programOf, shown } from "../shared/commands/values.ts";
import { expandHome, isWithin, realPlace } from "../shared/disk/places.ts";
import type { Settings } from "../shared/settings/schema.ts";
import type { Effect } from "./effects.ts";
import type { Places } from "./paths.ts";

export type Rules = Settings["permissions"];

/** `write(path)`, `read(path)` or a command, which may stand in `bash(…)`. */
function parseRule(rule: string): { kind: string; body: string } {
	const [, kind = "bash", body = rule] = /^(bash|read|write|edit)\s*\((.*)\)$/is.exec(rule.trim()) ?? [];
	return { kind: kind.toLowerCase().replace("edit", "write"), body: body.trim().replace(/:\*$/, "") };
}

/** Why a rule can never match. A block that silently did nothing would be worse than none. */
export function ruleFault(rule: string): string | undefined {
	const { kind, body } = parseRule(rule);
	if (!body) return "it is empty";
	if (kind === "bash" && /[|;&<>()]/.test(body.replace(/"[^"]*"|'[^']*'/g, ""))) {
		return "a rule is one command, such as git push, or read(path) or write(path)";
	}
}

function wildcard(pattern: string): RegExp {
	const pieces = pattern
		.split(/(\*\*\/|\*+)/)
		.map((piece, at) => (at % 2 ? (piece === "**/" ? "(.*/)?" : ".*") : piece.replace(/[^\w/]/g, "\\$&")));
	return new RegExp(`^${pieces.join("")}$`, "s");
}

const isOption = (word: string): boolean => /^-./.test(word);
/** `-rf` is `-r` and `-f`. */
const singly = (word: string): string[] =>
	/^-[a-z]+$/i.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : [word];

/** The program must be the rule's, the operands must start with the rule's, and its options may stand anywhere. */
export function matchesCommand(rule: string, call: Invocation, home: string): boolean {
	const { kind, body } = parseRule(rule);
	const [program = "", ...words] = (body.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
		expandHome(word.replace(/^(["'])(.*)\1$/s, "$2"), home),
	);
	if (kind !== "bash" || !wildcard(programOf(program)).test(call.program)) return false;
	if (words.at(-1) === "*") words.pop();
	const git = call.program === "git" && gitCall(call.args);
	const args = (git ? [git.verb, ...git.args] : call.args).map(shown);
	const [options, operands] = [args.filter(isOption).flatMap(singly), args.filter((word) => !isOption(word))];
	return (
		words
			.filter(isOption)
			.flatMap(singly)
			.every((word) => options.some((option) => wildcard(word).test(option) || option.startsWith(`${word}=`))) &&
		words
			.filter((word) => !isOption(word))
			.every((word, at) => at < operands.length && wildcard(word).test(operands[at]))
	);
}

/** A path covers all below it. A bare name, such as `.env` or `*.pem`, counts in any folder of the project. */
export function matchesPlace(
	rule: string,
	{ action, path }: Effect,
	{ project, home }: Places,
	orHolder: boolean,
): boolean {
	const { kind, body } = parseRule(rule);
	if (kind !== (action === "read" ? "read" : "write")) return false;
	const written = expandHome(body, home).replace(/(?<=.)\/(\*\*)?$/, "");
	const full = realPlace(resolve(project, written));
	if (orHolder && action === "wipe" && isWithin(path, full) && existsSync(full)) return true;
	const pattern = wildcard(/\/|^\.\.?$/.test(written) ? full : join(project, "**", written));
	for (let place = shown(path); place !== dirname(place); place = dirname(place)) if (pattern.test(place)) return true;
	return full === "/";
}
