import type { Job } from "../shared/jobs/job.ts";
import { runProgram } from "../shared/processes/processes.ts";
import { useCall } from "../shared/tools.ts";
import type { Jobs } from "./jobs.ts";

const IN_USE = /EADDRINUSE|address (is )?already in use|port\b.{0,20}\b(already (in use|allocated)|is in use)/i;
const PORT = /(?::|\bport\W{1,3}|', |\s-p ?|http\.server |\s-S \S+:)(\d{2,5})\b(?![:.]\d)/i;

/** The port that a command could not listen on: a number, "unknown" if nothing names it, or undefined for no conflict. */
export function takenPort(command: string, output: string): number | "unknown" | undefined {
	const lines = output.split("\n").filter((line) => IN_USE.test(line));
	if (lines.length === 0) return;
	const withoutTimes = lines.join("\n").replace(/\d\d:\d\d:\d\d\S*/g, "");
	const port = PORT.exec(withoutTimes)?.[1] ?? PORT.exec(command)?.[1] ?? /\b([1-9]\d{3,4})\b/.exec(command)?.[1];
	if (port) return Number(port);
	return /\bhttp\.server\b/.test(command) ? 8000 : "unknown";
}

async function listenerOn(port: number): Promise<{ pid: number; name: string } | undefined> {
	const ask = (program: string, args: string[]) =>
		runProgram(program, args, { timeoutMs: 3000 }).then(
			({ stdout }) => stdout,
			() => "",
		);
	const found =
		/"(?<name>[^"]+)",pid=(?<pid>\d+)/.exec(await ask("ss", ["-Hltnp", `sport = :${port}`])) ??
		/^p(?<pid>\d+)\nc(?<name>.+)/m.exec(await ask("lsof", ["-nP", `-iTCP:${port}`, "-sTCP:LISTEN", "-Fpc"]));
	return found?.groups && { pid: Number(found.groups.pid), name: found.groups.name };
}

/** Names a port conflict and who holds the port, so that the model neither retries nor kills a stranger's program. */
export async function portConflict({ command, recent, code }: Job, jobs: Jobs): Promise<string | undefined> {
	const port = takenPort(command, recent);
	if (port === undefined) return;
	const holder = port === "unknown" ? undefined : await listenerOn(port);
	// A search of an old log or of source code prints the same words.
	if (code === 0 && !holder) return;
	if (port === "unknown") return "PORT CONFLICT: the port is taken. Use another port.";
	for (const [name, job] of holder ? jobs.byName : []) {
		if (!(await job.pids()).some((pid) => pid === holder?.pid)) continue;
		return `PORT CONFLICT: your job ${name} already serves port ${port}. Use it, or stop it: ${useCall("background_kill", { name })}`;
	}
	const who = holder ? `${holder.name} (pid ${holder.pid})` : "another program";
	return `PORT CONFLICT: ${who} holds port ${port}. Leave it running and use another port.`;
}
