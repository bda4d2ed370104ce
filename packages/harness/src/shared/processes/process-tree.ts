import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Finds and ends the processes that belong to some groups: their members, whatever carries the mark in its
 * environment (a daemon has left both its group and its parent), and the descendants of either. The mark counts only on
 * Linux: on macOS the user's own apps inherit it through `open`. This is a shell script because it must still run after
 * lpi was killed.
 */
const SCRIPT = `
mark=$2 groups=$3
table() {
	if [ -r /proc/self/stat ]; then
		cat /proc/[0-9]*/stat | sed 's/ (.*) / /'
		grep -lasF -e "$mark" /proc/[0-9]*/environ | sed 's,/proc/\\([0-9]*\\).*,marked \\1,'
	else
		ps -Ao pid=,state=,ppid=,pgid=
	fi
}
list() {
	table | awk -v groups=" $groups " '
		$1 == "marked" { ours[$2] = 1; next }
		$2 !~ /^Z/ { parent[$1] = $3; if (index(groups, " " $4 " ")) ours[$1] = 1 }
		END {
			do { more = 0; for (p in parent) if (!(p in ours) && parent[p] in ours) { ours[p] = 1; more = 1 } } while (more)
			for (p in ours) if (p in parent) print p
		}'
}
send() { for group in $groups; do kill -s $1 -- -$group; done; kill -s $1 $found; }
end() {
	found=$(list)
	send TERM
	for pause in 0.01 0.04 0.15 0.3 0.5 1; do
		[ -n "$found" ] || break
		sleep $pause
		found=$(table | awk -v found=" $(echo $found) " '$2 !~ /^Z/ && index(found, " " $1 " ") { print $1 }')
	done
	found="$found $(list)"
	send KILL
}
watch() { while read -r line; do groups=$line; done; end; }
$1 2>/dev/null
exit 0
`;

/** One name for each lpi process, so that the children of an lpi that lpi runs carry both marks. */
const MARK = `LPI_OWNER_${process.pid}_${Date.now().toString(36)}`;

const scriptArgs = (action: "list" | "end" | "watch", mark: string, groups: Iterable<number>) => [
	"-c",
	'eval "$LPI_SCRIPT"',
	"lpi-watchdog",
	action,
	mark,
	[...groups].join(" "),
];
const scriptOptions = {
	cwd: "/",
	env: { PATH: `/usr/bin:/bin:${process.env.PATH}`, LC_ALL: "C", LPI_SCRIPT: SCRIPT },
};

const liveGroups = new Set<number>();
const marks = new WeakMap<ChildProcess, string>();
let watchdog: ChildProcess | undefined;
let started = 0;

/** Signals a process group; signal 0 only asks. False when the group is empty. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
	try {
		return process.kill(-group, signal);
	} catch {
		return false;
	}
}

const tellWatchdog = () => watchdog?.stdin?.write(`${[...liveGroups].join(" ")}\n`);

/** The number of an empty group may be given to a stranger's process. */
function forgetEmptyGroups(): void {
	const empty = [...liveGroups].filter((group) => !signalGroup(group, 0));
	for (const group of empty) liveGroups.delete(group);
	if (empty.length > 0) tellWatchdog();
}

/** The watchdog blocks on a pipe from lpi, which the kernel closes however lpi ends. */
function startWatchdog(): ChildProcess {
	const child = spawn("/bin/sh", scriptArgs("watch", `${MARK}=`, []), {
		...scriptOptions,
		detached: true,
		stdio: ["pipe", "ignore", "ignore"],
	});
	child.on("error", () => {}).unref();
	(child.stdin as Socket).on("error", () => {}).unref?.();
	setInterval(forgetEmptyGroups, 1000).unref();
	// On an orderly exit the ports are free by the time that lpi's caller goes on.
	process.once("exit", () => {
		forgetEmptyGroups();
		if (liveGroups.size > 0) spawnSync("/bin/sh", scriptArgs("end", `${MARK}=`, liveGroups), scriptOptions);
	});
	return child;
}

/** Makes the child that `start` spawns, and all that it starts, end with lpi. It must lead a group and have `env`. */
export function own(start: (env: NodeJS.ProcessEnv) => ChildProcess): ChildProcess {
	watchdog ??= startWatchdog();
	const value = `${++started}.`;
	const child = start({ [MARK]: value });
	if (child.pid === undefined) return child;
	marks.set(child, `${MARK}=${value}`);
	liveGroups.add(child.pid);
	tellWatchdog();
	return child.once("exit", forgetEmptyGroups);
}

function runScript(action: "list" | "end", child: ChildProcess): Promise<string> {
	const mark = marks.get(child);
	if (!mark) return Promise.resolve("");
	const groups = [...liveGroups].filter((group) => group === child.pid);
	return new Promise((resolve) =>
		execFile("/bin/sh", scriptArgs(action, mark, groups), scriptOptions, (_error, stdout) => resolve(stdout)),
	);
}

/** The ids of an owned child and of all that it has started, as far as they still run. */
export const treeOf = async (child: ChildProcess): Promise<number[]> =>
	(await runScript("list", child)).split("\n").filter(Boolean).map(Number);

/** Ends an owned child and all that it has started, in any group: SIGTERM, and SIGKILL for what is left after 2 s. */
export async function endTree(child: ChildProcess): Promise<void> {
	await runScript("end", child);
}
