import { once } from "node:events";
import { join } from "node:path";
import which from "which";
import { statePath } from "../../shared/paths.ts";
import { spawnOwned } from "../../shared/processes/processes.ts";
import { Failure } from "../../shared/run/endings.ts";

export interface Installer {
	argv: string[];
	size: string;
}

const prefix = () => statePath("llama.cpp");

export const findLlamaServer = (): string | undefined =>
	which.sync("llama-server", { nothrow: true }) ??
	which.sync(join(prefix(), "bin/llama-server"), { nothrow: true }) ??
	undefined;

/** The first of the machine's own package managers that has llama.cpp. */
export function findInstaller(): Installer {
	const conda = (program: string): Installer => ({
		argv: [
			program,
			"create",
			"--yes",
			"--prefix",
			prefix(),
			"--override-channels",
			"--channel",
			"conda-forge",
			"llama.cpp",
		],
		size: "about 250 MB, or up to 1.5 GB with CUDA",
	});
	const installers = [
		{ argv: ["brew", "install", "llama.cpp"], size: "about 50 MB" },
		{ argv: ["winget", "install", "llama.cpp"], size: "about 50 MB" },
		...["micromamba", "mamba", "conda"].map(conda),
	];
	const installer = installers.find(({ argv }) => which.sync(argv[0], { nothrow: true }));
	if (installer) return installer;
	throw new Failure(
		"error",
		"No model server is running, and there is neither llama-server nor a package manager that has it (brew, winget, micromamba, conda).\n" +
			"Install llama.cpp, Ollama or LM Studio, or name a server with --server.",
	);
}

/** Runs the package manager, with its own progress on stderr, and returns the path of llama-server. */
export async function install({ argv: [program, ...args] }: Installer): Promise<string> {
	const [code] = await once(spawnOwned(program, args, { stdio: ["ignore", 2, 2] }), "exit");
	const installed = code === 0 && findLlamaServer();
	if (installed) return installed;
	throw new Failure(
		"error",
		`${program} did not install llama-server (exit ${code}). Install llama.cpp yourself, then run lpi again.`,
	);
}
