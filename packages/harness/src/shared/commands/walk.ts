import { type AndOr, type Assignment, type Command, forEachChild, type Redirection, type SyntaxNode } from "unbash";
import { fork, lookUp, merge, type Scope, union } from "./scope.ts";
import { type Expansion, expand, joinParts } from "./words.ts";

/** Where the walk stands: the shell's state, and what a command here would read. */
export interface Position {
	scope: Scope;
	stdin?: string[];
}

/** What the walk reports to. */
export interface Runner {
	/** Returns what the command prints. */
	run(argv: string[], position: Position, vars?: Scope["vars"]): string[];
	define(name: string, body: SyntaxNode): void;
}

const expansionAt = (runner: Runner, { scope, stdin }: Position): Expansion => ({
	scope,
	substitute: (script) => walk(script, runner, { scope: fork(scope), stdin }),
});

/** Reports the files that the redirections open, and returns the position with the input that they give. */
function redirect(redirections: readonly Redirection[], runner: Runner, position: Position): Position {
	const how = expansionAt(runner, position);
	let { stdin } = position;
	for (const redirection of redirections) {
		if (redirection.type === "HereDoc") {
			const { parts, text } = redirection.body;
			stdin = parts ? joinParts(parts, how, true) : [text];
			continue;
		}
		const targets = redirection.target ? expand(redirection.target, how, true) : [];
		if (redirection.type === "HereString") stdin = targets;
		else if (!redirection.operator.endsWith("&") || !/^\d*-?$/.test(targets[0])) {
			const reads = !redirection.operator.includes(">");
			const printed = runner.run([reads ? "<" : ">", ...targets], position);
			if (reads) stdin = printed;
		}
	}
	return { ...position, stdin };
}

function assign({ name, value, append, index }: Assignment, how: Expansion, vars: Scope["vars"]): void {
	const old = lookUp(how.scope, name);
	const values = value.type === "Word" ? expand(value, how, true) : value.elements.flatMap((word) => expand(word, how));
	if (index || (append && value.type === "ArrayValue")) vars.set(name, union(old, values).filter(Boolean));
	else vars.set(name, append ? old.flatMap((start) => values.map((end) => start + end)) : values);
}

function simple({ name, prefix, args, redirects }: Command, runner: Runner, position: Position): string[] {
	const how = expansionAt(runner, position);
	const argv = (name ? [name, ...args] : []).flatMap((word) => {
		if (word.type === "Word") return expand(word, how);
		assign(word, how, position.scope.vars);
		return [];
	});
	const vars = name && prefix.length > 0 ? new Map(position.scope.vars) : position.scope.vars;
	for (const word of prefix) if (word.type === "Assignment") assign(word, how, vars);
	const redirected = redirect(redirects, runner, position);
	return argv.length > 0 ? runner.run(argv, redirected, vars) : [];
}

function andOr({ commands, operators }: AndOr, runner: Runner, position: Position): string[] {
	const { scope } = position;
	return commands.flatMap((command, at) => {
		if (operators[at - 1] !== "||") return walk(command, runner, position);
		const failed = { ...fork(scope), cwds: union(scope.cwds, scope.stayed), exited: false };
		const printed = walk(command, runner, { ...position, scope: failed });
		if (!failed.exited) merge(scope, [scope, failed]);
		scope.stayed = [];
		return printed;
	});
}

function branches(nodes: (SyntaxNode | undefined)[], runner: Runner, position: Position): string[] {
	const scopes = nodes.map(() => fork(position.scope));
	const printed = nodes.flatMap((node, at) => (node ? walk(node, runner, { ...position, scope: scopes[at] }) : []));
	merge(position.scope, scopes);
	return printed;
}

/** Goes through all that may run in a piece of a command line, in order, and returns what it prints. */
export function walk(node: SyntaxNode, runner: Runner, position: Position): string[] {
	const { scope } = position;
	const next = (child: SyntaxNode, at = position) => walk(child, runner, at);
	switch (node.type) {
		case "Command":
			return simple(node, runner, position);
		case "Redirected":
			return next(node.command, redirect(node.redirects, runner, position));
		case "Statement": {
			const printed = next(node.command, node.background ? { ...position, scope: fork(scope) } : position);
			Object.assign(scope, { cwds: union(scope.cwds, scope.stayed), stayed: [] });
			return printed;
		}
		case "AndOr":
			return andOr(node, runner, position);
		case "Pipeline": {
			let { stdin } = position;
			for (const command of node.commands)
				stdin = next(command, { scope: node.commands.length > 1 ? fork(scope) : scope, stdin });
			return stdin ?? [];
		}
		case "Subshell":
			return next(node.body, { ...position, scope: fork(scope) });
		case "If":
			next(node.clause);
			return branches([node.then, ...node.elif, node.else], runner, position);
		case "Case":
			next(node.word);
			return branches([undefined, ...node.items], runner, position);
		case "For":
		case "Select": {
			const items = node.wordlist?.flatMap((word) => expand(word, expansionAt(runner, position))) ?? lookUp(scope, "@");
			return union(items).flatMap((item) => {
				scope.vars.set(node.name.value, [item]);
				return next(node.body);
			});
		}
		case "ArithmeticWord":
			if (/^[a-z_]\w*$/i.test(node.value) && !scope.vars.has(node.value)) scope.vars.set(node.value, ["0"]);
			break;
		case "Function":
			runner.define(node.name.value, node.body);
			return [];
		case "Word":
			expand(node, expansionAt(runner, position));
			return [];
	}
	const printed: string[] = [];
	forEachChild(node, (child) => printed.push(...next(child)));
	return printed;
}
