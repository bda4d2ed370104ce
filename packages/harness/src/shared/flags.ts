import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { Failure } from "./run/endings.ts";

export interface Flags {
	server?: string;
	/** The file that `--model` names, which lpi serves itself. */
	gguf?: string;
	context?: number;
	gates: string[];
	maxTurns?: number;
	/** In seconds. */
	timeout?: number;
	trace: boolean;
	yes: boolean;
}

export const NO_FLAGS: Flags = { gates: [], trace: false, yes: false };

/** A positive number with an optional unit, such as `32k` or `5m`. */
function amount(flag: string, text: string, units: Record<string, number>, example: string): number {
	const [, digits, unit = ""] =
		/^(\d+(?:\.\d+)?)\s*([a-z]?)$/.exec(text.toLowerCase().replace(/[,_](?=\d{3})/g, "")) ?? [];
	const value = Number(digits) * (unit ? units[unit] : 1);
	if (value > 0 && (units.s || Number.isInteger(value))) return value;
	throw new Failure("usage", `--${flag} takes ${example}, not "${text}".`);
}

export const parseWindow = (text: string): number =>
	amount("context", text, { k: 1024 }, "a number of tokens, such as 32768 or 32k");

interface Flag {
	name: string;
	value?: string;
	help: string;
	set(flags: Flags, text: string): Partial<Flags>;
}

export const FLAGS: Flag[] = [
	{
		name: "server",
		value: "<url>",
		help: "Use only this model server (also LPI_SERVER)",
		set: (_, server) => ({ server }),
	},
	{
		name: "context",
		value: "<tokens>",
		help: "Set the window, on servers that can resize",
		set: (_, text) => ({ context: parseWindow(text) }),
	},
	{
		name: "gate",
		value: "<command>",
		help: "A command that must pass before the run may end (repeatable)",
		set: ({ gates }, gate) => ({ gates: [...gates, gate] }),
	},
	{
		name: "max-turns",
		value: "<n>",
		help: "End with exit 4 after this many turns",
		set: (_, text) => ({ maxTurns: amount("max-turns", text, {}, "a whole number above 0") }),
	},
	{
		name: "timeout",
		value: "<time>",
		help: "End with exit 4 after this long: 90, 90s, 10m or 2h",
		set: (_, text) => ({ timeout: amount("timeout", text, { s: 1, m: 60, h: 3600 }, "a time, such as 90, 10m or 2h") }),
	},
	{ name: "trace", help: "Print each turn's calls, tokens and time on stderr", set: () => ({ trace: true }) },
	{ name: "yes", help: "Agree to a model download or a llama.cpp install", set: () => ({ yes: true }) },
];

/** A running server may call its model `m.gguf` or `provider/m.gguf` too, and then the name is left to pi. */
const isPath = (name: string) => existsSync(name) || isAbsolute(name) || name.startsWith(".");

/** Takes lpi's flags out of a command line. pi's own extension flags can neither repeat nor stand before a prompt. */
export function splitFlags(argv: string[]): { flags: Flags; rest: string[] } {
	const flags = { ...NO_FLAGS };
	const rest: string[] = [];
	const queue = [...argv];
	for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
		if (arg === "--") return { flags, rest: [...rest, arg, ...queue] };
		const [, name, inline] = /^--([a-z-]+)(?:=(.*))?$/s.exec(arg) ?? [];
		if (name === "model" && /\.gguf$/i.test(inline ?? queue[0] ?? "") && isPath(inline ?? queue[0])) {
			flags.gguf = resolve(inline ?? queue.shift() ?? "");
			continue;
		}
		const flag = FLAGS.find((known) => known.name === name);
		if (!flag) {
			rest.push(arg);
			continue;
		}
		const text = flag.value ? (inline ?? (queue[0]?.startsWith("-") ? undefined : queue.shift())) : "";
		if (flag.value && !text?.trim()) throw new Failure("usage", `--${name} needs a value: --${name} ${flag.value}`);
		if (!flag.value && inline !== undefined) throw new Failure("usage", `--${name} takes no value.`);
		Object.assign(flags, flag.set(flags, text ?? ""));
	}
	return { flags, rest };
}
