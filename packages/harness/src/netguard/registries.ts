import { existsSync, globSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { optionsOf } from "../shared/commands/options.ts";
import { type Invocation, isExact } from "../shared/commands/values.ts";
import { expandHome } from "../shared/disk/places.ts";
import { runCommand } from "../shared/processes/processes.ts";
import { readText } from "../shared/text.ts";
import type { Need } from "./needs.ts";
import { SOURCES, type Source, STAYS_LOCAL } from "./sources.ts";

/** A local file, or an address with a variable in it, is found too, and is then not probed. */
const addressesIn = (text: string): string[] => text.match(/(https?|file):[^\s"',|;\]]+|\$\{\w+\}/g) ?? [];

const upwards = (folder: string): string[] =>
	dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];

/** The lines of a program's configuration files, without comments. */
export function configLines(files: string[], cwd: string, env: NodeJS.ProcessEnv): string[] {
	return files
		.filter((file) => !file.startsWith("$") || env[file.slice(1).split("/")[0]])
		.map((file) =>
			expandHome(
				file.replace(/^\$(\w+)/, (_, name) => env[name] ?? ""),
				env.HOME ?? homedir(),
			),
		)
		.flatMap((file) => (isAbsolute(file) ? file : upwards(cwd).map((folder) => join(folder, file))))
		.filter((file) => existsSync(dirname(file)))
		.flatMap((file) =>
			file.endsWith("*")
				? globSync(basename(file), { cwd: dirname(file) }).map((name) => join(dirname(file), name))
				: file,
		)
		.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
		.flatMap((file) =>
			readText(file)
				.replace(/=[ \t]*\n\s+(?=http)/g, "= ")
				.split("\n"),
		)
		.map((line) => line.trim())
		.filter((line) => !/^(#|;|\/\/)/.test(line));
}

/** A proxy in any of the formats that these programs' files and variables have. */
export const proxyIn = (lines: string[]): string | undefined =>
	lines
		.map(
			(line) =>
				/^(?:(?:npm_config|pip|cargo)_|Acquire::)?(?:https?(?:[-_]|::)?)?proxy[\s=:"']+([^\s"';]+)/i.exec(line)?.[1],
		)
		.find(Boolean);

/** Asked outside the project and with lpi's own environment, so that nothing of the command's choosing runs. */
async function defaultOf({ printsDefault = [], otherwise }: Source): Promise<string | undefined> {
	for (const command of printsDefault) {
		const { stdout } = await runCommand(command, { cwd: "/", timeoutMs: 5000 });
		const [address] = /https?:[^\s>),|]+/.exec(stdout) ?? [];
		if (address) return address;
	}
	return otherwise;
}

/** The registry that a package manager would ask, after the command's options, the variables and its own files. */
export async function registryNeed(
	{ program, args, cwd }: Invocation,
	env: NodeJS.ProcessEnv,
): Promise<Need | undefined> {
	const source = SOURCES.find(({ fetches }) => fetches.test([program, ...args].join(" ")));
	if (!source || !isExact(cwd) || args.some((word) => STAYS_LOCAL.test(word))) return;
	const { options = "", variables, files = [], main, extra } = source;
	const { operands, values } = optionsOf(args, `${options} proxy https-proxy extra-index-url r requirement`);
	const packages = operands.slice(operands.findIndex((word) => /^(install|i|add)$/.test(word)) + 1);
	if (packages.length > 0 && packages.every((word) => /^[./]|\.(whl|tgz|deb|gem)$/.test(word))) return;

	const set = Object.entries(env).map(([name, value]) => `${name}=${value}`);
	if (
		set.some((line) =>
			/^(npm_config_offline|pip_no_index|uv_offline|cargo_net_offline)=(1|true)$|^GOPROXY=(off|direct)$/i.test(line),
		)
	)
		return;
	const lines = configLines(files, cwd, env);
	const listed = configLines(values("r requirement"), cwd, env).filter((line) => line.startsWith("-"));
	if (
		[...lines, ...listed].some((line) =>
			/^((prefer-)?offline|no-index) *= *true|^replace-with.*vendor|^--no-index/.test(line),
		)
	)
		return;

	const [first] = [
		...values(options),
		...listed.filter((line) => /^(-i|--index-url)\b/.test(line)),
		...set.filter((line) => variables?.test(line.split("=")[0])),
		...lines.filter((line) => main?.test(line)),
	].flatMap((text) => addressesIn(text).slice(-1));
	const others = [...values("extra-index-url"), ...listed, ...[...set, ...lines].filter((line) => extra?.test(line))];
	const urls = [
		first ?? (await defaultOf(source)) ?? [],
		others.flatMap(addressesIn),
		packages.flatMap(addressesIn),
	].flat();
	const ownVariables = set.filter((line) => /^(npm_config|pip|cargo)_/i.test(line));
	return { urls, proxy: values("proxy https-proxy")[0] ?? proxyIn([...ownVariables, ...lines]) };
}
