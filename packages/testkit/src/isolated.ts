import { type LaunchOptions, launch } from "./launch.ts";

/**
 * Runs a shell script in a Linux network namespace that has only loopback. Discovery there meets no server of the
 * machine's, and nothing can leave.
 */
export const isolated = (script: string, options: LaunchOptions = {}) =>
	launch(["--map-root-user", "--net", "sh", "-c", `ip link set lo up || exit\n${script}`], {
		...options,
		program: "unshare",
	});
