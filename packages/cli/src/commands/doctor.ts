import { parseArgs, styleText } from "node:util";
import { findings as browser } from "@lpi/harness/browser/doctor";
import { findings as macos } from "@lpi/harness/macos/doctor";
import { findings as provider } from "@lpi/harness/provider/doctor";
import type { Finding } from "@lpi/harness/shared/findings";
import { type Flags, splitFlags } from "@lpi/harness/shared/flags";
import { messageOf } from "@lpi/harness/shared/run/endings";
import { isTrusted, loadSettings, projectSettingsPath } from "@lpi/harness/shared/settings/load";
import type { FeatureName, Settings } from "@lpi/harness/shared/settings/schema";
import { findings as sites } from "@lpi/harness/sites/doctor";
import { findings as undo } from "@lpi/harness/undo/doctor";
import { findings as web } from "@lpi/harness/web/doctor";

const CHECKS = { provider, undo, browser, web, sites, macos } satisfies Partial<
	Record<FeatureName, (settings: Settings, flags: Flags) => Promise<Finding[]>>
>;

const HELP = `Usage: lpi doctor [--json] [--server <url>] [--context <tokens>] [--approve]

Shows the servers, models and programs that lpi finds, with a fix for each problem.
It loads no model. The exit code is 1 if there is a problem.`;

const MARKS = { ok: ["green", "ok     "], note: ["yellow", "note   "], problem: ["red", "problem"] } as const;

async function examine(flags: Flags, approve: true | undefined): Promise<Finding[]> {
	const cwd = process.cwd();
	const { settings, withheld } = loadSettings(cwd, isTrusted(cwd, approve));
	const left = Object.keys(withheld).join(", ");
	const trust: Finding[] = left
		? [
				{
					topic: "settings",
					status: "note",
					text: `${projectSettingsPath(cwd)} is not trusted, so these do not apply: ${left}.`,
					fix: "Trust the project in the TUI, or pass --approve.",
				},
			]
		: [];
	const checks = Object.entries(CHECKS).filter(([feature]) => settings.features[feature as FeatureName]);
	const found = checks.map(([topic, check]) =>
		check(settings, flags).catch((error): Finding => ({ topic, status: "problem", text: messageOf(error) })),
	);
	return [...trust, ...(await Promise.all(found)).flat()];
}

function format(findings: Finding[]): string {
	const width = Math.max(...findings.map(({ topic }) => topic.length));
	const indent = `\n${" ".repeat(width + 11)}`;
	const row = ({ topic, status, text, fix }: Finding) =>
		`${styleText(MARKS[status][0], MARKS[status][1], { stream: process.stdout })}  ${topic.padEnd(width)}  ${(fix ? `${text}\nFix: ${fix}` : text).replaceAll("\n", indent)}`;
	return findings.map(row).join("\n");
}

export async function run(argv: string[]): Promise<number> {
	const { flags, rest } = splitFlags(argv);
	const { values } = parseArgs({
		args: rest,
		options: {
			json: { type: "boolean" },
			approve: { type: "boolean", short: "a" },
			help: { type: "boolean", short: "h" },
		},
	});
	if (values.help) {
		console.log(HELP);
		return 0;
	}
	const findings = await examine(flags, values.approve || undefined);
	const ok = findings.every(({ status }) => status !== "problem");
	console.log(values.json ? JSON.stringify({ version: 1, ok, findings }, null, 2) : format(findings));
	return ok ? 0 : 1;
}
