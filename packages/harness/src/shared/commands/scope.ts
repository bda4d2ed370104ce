import { ANY, NAME } from "./values.ts";

/** What is known of a shell's state at one point of a command line. After a branch there are several answers. */
export interface Scope {
	cwds: string[];
	/** Where the shell still is if a `cd` of this statement has failed. */
	stayed: string[];
	/** The folders of `pushd`. */
	stack: string[][];
	vars: Map<string, string[]>;
	env: NodeJS.ProcessEnv;
	/** True once a file was sourced, which may have set any variable. */
	sourced: boolean;
	/** True after an `exit`, as in `cd build || exit`. */
	exited?: boolean;
}

export const fork = (scope: Scope): Scope => ({ ...scope, vars: new Map(scope.vars) });

export const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];

export function lookUp(scope: Scope, name: string): string[] {
	if (name === "PWD") return scope.cwds;
	if (/^([$!?#]|RANDOM|SECONDS|E?UID|PPID|BASHPID|HOSTNAME|OSTYPE)$/.test(name)) return [NAME];
	if (/^(_|BASH_\w+|REPLY|OPTARG)$/.test(name)) return scope.vars.get(name) ?? [ANY];
	return scope.vars.get(name === "*" ? "@" : name) ?? [scope.env[name] ?? (scope.sourced ? ANY : "")];
}

/** Makes `scope` the state after any one of `branches` has run. */
export function merge(scope: Scope, branches: Scope[]): void {
	const names = new Set(branches.flatMap(({ vars }) => [...vars.keys()]));
	scope.vars = new Map([...names].map((name) => [name, union(...branches.map((branch) => lookUp(branch, name)))]));
	scope.cwds = union(...branches.map(({ cwds }) => cwds));
	scope.sourced = branches.some(({ sourced }) => sourced);
}

export function setArguments(scope: Scope, args: string[]): void {
	scope.vars.set("@", args);
	for (let place = 1; place <= 9; place++) scope.vars.set(String(place), [args[place - 1] ?? ""]);
}
