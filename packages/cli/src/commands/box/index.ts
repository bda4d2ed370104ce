import { mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, relative } from "node:path";
import { parseArgs } from "node:util";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { splitFlags } from "@lpi/harness/shared/flags";
import { projectStatePath } from "@lpi/harness/shared/paths";
import { Failure } from "@lpi/harness/shared/run/endings";
import { type Box, runOptions, terminalArgs, withRelay } from "./container.ts";
import { type Engine, findEngine } from "./engine.ts";
import { ensureImage } from "./image.ts";
import { routeTo } from "./route.ts";
import { findServer } from "./server.ts";

const HELP = `Run lpi in a container that sees only the project and the model server.

Usage:
  lpi box [dir] [-- lpi's arguments]   Run lpi in the box of dir (default: this folder)
  lpi box [dir] --shell                Open a shell in it, beside lpi if that is running
  lpi box stop [dir]                   Stop it
  lpi box logs [dir]                   Print what its last run printed
  lpi box remove [dir]                 Remove the container; its sessions stay

Options:
  --server <url>    The model server (default: the one that lpi finds on the host)
  --engine <name>   podman or docker (default: the first that is installed)
  --binary <file>   The Linux build of lpi to put in the image; needed on macOS

Example:
  lpi box -- -p "Make the tests pass" --gate "make test"`;

const OPTIONS = {
	shell: { type: "boolean" },
	server: { type: "string" },
	engine: { type: "string" },
	binary: { type: "string" },
	help: { type: "boolean", short: "h" },
} as const;

const ACTIONS = new Map([
	["stop", ["stop"]],
	["logs", ["logs"]],
	["remove", ["rm", "--force"]],
]);

function boxOf(dir: string): Box {
	if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new Failure("usage", `${dir} is not a folder.`);
	const project = realpathSync(dir);
	const [uid, gid] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0];
	const home = projectStatePath(project, "box");
	return { name: `lpi-${basename(dirname(home)).replace(/[^\w.-]/g, "_")}`, project, home, uid, gid };
}

function refuseHomeFolder({ project }: Box): void {
	const held = [homedir(), getAgentDir()].find(
		(folder) => !/^\.\.(\/|$)/.test(relative(project, realpathSync(folder))),
	);
	if (held) throw new Failure("usage", `A box of ${project} would see all of ${held}. Name a project's folder.`);
}

const stateOf = (engine: Engine, box: Box) =>
	engine.ask("container", "inspect", "--format={{.State.Status}}", box.name);

async function act(action: string, args: string[], engine: Engine, box: Box): Promise<number> {
	if (!stateOf(engine, box)) {
		if (action === "logs") throw new Failure("error", `${box.project} has no box. Start one with: lpi box`);
		console.log(`${box.project} has no box.`);
		return 0;
	}
	const code = await engine.attach([...args, box.name]);
	if (action === "remove" && code === 0) console.log(`Its sessions and settings stay in ${box.home}`);
	return code;
}

export async function run(argv: string[]): Promise<number> {
	const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
	const { values, positionals } = parseArgs({ args: argv.slice(0, split), options: OPTIONS, allowPositionals: true });
	if (values.help) {
		console.log(HELP);
		return 0;
	}
	const actionArgs = ACTIONS.get(positionals[0]);
	const [dir = ".", ...extra] = positionals.slice(actionArgs ? 1 : 0);
	if (extra.length > 0) throw new Failure("usage", `Put lpi's own arguments after --, as in: lpi box -- -p "task"`);
	const box = boxOf(dir);
	const engine = findEngine(values.engine);
	if (actionArgs) return act(positionals[0], actionArgs, engine, box);

	const passed = argv.slice(split + 1);
	if (!values.shell && splitFlags(passed).flags.server)
		throw new Failure("usage", "Put --server before the --, so that the box is given a way to that server.");
	const command = [values.shell ? "bash" : "lpi", ...passed];
	const state = stateOf(engine, box);
	if (state === "running") {
		if (values.shell) return engine.attach(["exec", ...terminalArgs(), box.name, ...command]);
		throw new Failure("usage", `The box of ${box.project} is running. Use lpi box with --shell, logs or stop.`);
	}

	mkdirSync(box.home, { recursive: true });
	refuseHomeFolder(box);
	const server = await findServer(values.server, box.project, !values.shell);
	if (server?.key) process.env.LPI_API_KEY = server.key;
	const route = server && (await routeTo(server.url, engine));
	const options = runOptions(engine, box, route);
	const image = await ensureImage(engine, values.binary);
	if (state) engine.ask("rm", box.name);
	return engine.attach(["run", ...options, image, ...withRelay(command, route)]);
}
