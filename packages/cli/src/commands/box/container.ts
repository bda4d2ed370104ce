import { Failure } from "@lpi/harness/shared/run/endings";
import type { Engine } from "./engine.ts";
import { RELAY_FOLDER, type Route, START_RELAY } from "./route.ts";

/** One project's container. */
export interface Box {
	name: string;
	project: string;
	/** The host's folder that is the box's home: its sessions, settings and caches. */
	home: string;
	/** The host's user. */
	uid: number;
	gid: number;
}

/** The image's user. */
const USER = "1000:1000";
/** Given by name, so that no value shows in the list of processes. */
const PASSED_ON = ["TERM", "COLORTERM", "NO_COLOR", "TZ", "LPI_API_KEY"];

/** Makes the box's user the owner of the mounted files, and never the host's root with root's rights. */
function userArgs({ name, rootless }: Pick<Engine, "name" | "rootless">, { uid, gid }: Box): string[] {
	if (name === "podman" && rootless) return ["--userns=keep-id", `--user=${uid}:${gid}`];
	// Rootless Docker gives the user's files to the container's root alone, which is no root outside.
	if (rootless) return ["--user=0:0"];
	if (uid !== 0) return [`--user=${uid}:${gid}`];
	if (name === "docker")
		throw new Failure("usage", "The box does not run as root. Use an ordinary account, or podman.");
	const maps = ["0:100000:1000", "1000:0:1"].flatMap((map) => [`--uidmap=${map}`, `--gidmap=${map}`]);
	return [...maps, `--user=${USER}`];
}

/** The value is a CSV row, so a path with a comma or a quote needs quoting. */
const mount = (source: string, target: string) =>
	`--mount=type=bind,"source=${source.replaceAll('"', '""')}",target=${target}`;

export const terminalArgs = (): string[] => [
	"--interactive",
	...(process.stdin.isTTY && process.stdout.isTTY ? ["--tty"] : []),
];

/** The options of `run`, up to the image's name. */
export function runOptions(engine: Pick<Engine, "name" | "rootless">, box: Box, route?: Route): string[] {
	return [
		`--name=${box.name}`,
		...terminalArgs(),
		...userArgs(engine, box),
		"--cap-drop=ALL",
		"--security-opt=no-new-privileges",
		// The other way past SELinux would relabel the user's files.
		"--security-opt=label=disable",
		// Chromium crashes on the default 64 MB.
		"--shm-size=1g",
		mount(box.project, "/workspace"),
		mount(box.home, "/home/lpi"),
		...(route?.relay ? [mount(route.relay, RELAY_FOLDER)] : []),
		...(route ? [`--env=LPI_SERVER=${route.url}`] : []),
		...PASSED_ON.filter((name) => process.env[name]).map((name) => `--env=${name}`),
	];
}

export const withRelay = (command: string[], route?: Route): string[] =>
	route?.relay ? ["sh", "-c", START_RELAY, "sh", ...command] : command;
