import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { Failure } from "@lpi/harness/shared/run/endings";

const NAMES = ["podman", "docker"] as const;

export interface Engine {
	name: (typeof NAMES)[number];
	/** Whether the containers' root is this ordinary user. */
	rootless: boolean;
	/** What the command printed, or undefined if it failed. */
	ask(...args: string[]): string | undefined;
	/** Runs the command on the terminal, and returns its exit code. `aside` sends its output to stderr. */
	attach(args: string[], aside?: boolean): Promise<number>;
}

async function attach(program: string, args: string[], aside = false): Promise<number> {
	const child = spawn(program, args, { stdio: aside ? ["ignore", 2, 2] : "inherit" });
	// lpi stays until the container has ended, since it carries the model server's traffic.
	const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
	const forward = (signal: NodeJS.Signals) => child.kill(signal);
	for (const signal of signals) process.on(signal, forward);
	const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
	for (const name of signals) process.off(name, forward);
	return code ?? 128 + constants.signals[signal];
}

/** The named engine, or else the first that is installed. */
export function findEngine(wanted?: string): Engine {
	const candidates = NAMES.filter((known) => wanted === undefined || known === wanted);
	if (candidates.length === 0) throw new Failure("usage", `--engine takes podman or docker, not "${wanted}".`);
	const name = candidates.find((known) => Bun.which(known, { PATH: process.env.PATH }));
	if (!name) throw new Failure("error", `lpi box needs ${candidates.join(" or ")}. Install it and try again.`);

	const call = (...args: string[]) => spawnSync(name, args, { encoding: "utf8" });
	const info = call("info", "--format", name === "podman" ? "{{.Host.Security.Rootless}}" : "{{.SecurityOptions}}");
	if (info.status !== 0)
		throw new Failure("error", `${name} is installed but not ready. Start it and try again.\n${info.stderr.trim()}`);
	return {
		name,
		rootless: /^true|name=rootless/.test(info.stdout),
		ask(...args) {
			const { status, stdout } = call(...args);
			return status === 0 ? stdout.trim() : undefined;
		},
		attach: (args, aside) => attach(name, args, aside),
	};
}
