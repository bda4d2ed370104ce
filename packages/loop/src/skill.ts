import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { getAgentDir, parseFrontmatter } from "@earendil-works/pi-coding-agent";
import { assetPath } from "@lpi/harness/shared/paths";
import { readText } from "@lpi/harness/shared/text";
import { configHome, setConfig } from "./config.ts";
import { oneOf, type Subcommand, usage } from "./subcommand.ts";

/** Each agent's own folder, whose presence shows that the agent is in use. */
const HOMES = {
	claude: () => process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"),
	opencode: () => join(configHome(), "opencode"),
	pi: getAgentDir,
};
type Target = keyof typeof HOMES;
const TARGETS = Object.keys(HOMES) as Target[];

const bundled = (): string => assetPath("loop", "ornith-loop/SKILL.md");
const installed = (target: Target): string => join(HOMES[target](), "skills/ornith-loop/SKILL.md");

function versionOf(path: string): string {
	if (!existsSync(path)) return "not installed";
	try {
		const { frontmatter } = parseFrontmatter<{ version?: string; metadata?: { version?: string } }>(readText(path));
		return frontmatter.metadata?.version ?? frontmatter.version ?? "unknown";
	} catch {
		return "unknown";
	}
}

function install(target: Target): void {
	const [path, text] = [installed(target), readText(bundled())];
	if (existsSync(path) && readText(path) !== text) {
		// It may hold the user's edits. Named by content, one kept copy never replaces another.
		const kept = `${path}.${createHash("sha256").update(readText(path)).digest("hex").slice(0, 8)}.bak`;
		renameSync(path, kept);
		console.log(`${target}: the former skill is kept as ${kept}`);
	}
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(path, text);
	console.log(`${target}: installed ornith-loop ${versionOf(path)} in ${dirname(path)}`);
}

export const installSkill: Subcommand = {
	name: "install-skill",
	help: `orn install-skill [options]
  --target <name>     claude, opencode, pi, or auto for each that is set up (auto)
  --verifier <model>  Also switch on the local verifier, with this model`,
	async run(argv) {
		const { values } = parseArgs({
			args: argv,
			options: { target: { type: "string", default: "auto" }, verifier: { type: "string" } },
		});
		const target = oneOf("--target", values.target, ["auto", ...TARGETS]);
		const targets = target === "auto" ? TARGETS.filter((name) => existsSync(HOMES[name]())) : [target];
		if (targets.length === 0)
			throw usage(`No agent is set up in this home folder. Name one: --target ${TARGETS.join("|")}`);
		for (const name of targets) install(name);
		if (values.verifier) {
			setConfig("verifier.model", values.verifier);
			setConfig("verifier.enabled", "true");
			console.log(`The verifier is ${values.verifier}.`);
		}
		return 0;
	},
};

export const skillVersion: Subcommand = {
	name: "skill-version",
	help: "orn skill-version\n  Shows the skill's bundled version and the installed ones.",
	async run(argv) {
		parseArgs({ args: argv });
		console.log(`bundled: ${versionOf(bundled())}`);
		for (const target of TARGETS) console.log(`${target}: ${versionOf(installed(target))}`);
		return 0;
	},
};
