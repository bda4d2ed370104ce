import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { NO_FLAGS } from "./flags.ts";
import type { Harness, HarnessOptions } from "./harness.ts";
import { noLocalModels } from "./local.ts";
import { type FailedEnding, Failure } from "./run/endings.ts";
import { exitWith } from "./run/exit.ts";
import { createReport } from "./run/report.ts";
import { createRun } from "./run/run.ts";
import { takeTask } from "./run/task.ts";
import { isTrusted, type LoadedSettings, loadSettings, projectSettingsPath } from "./settings/load.ts";
import { GATEWAY, isBehindGateway } from "./tools.ts";
import { createRoom } from "./window/room.ts";
import { yieldingToUsersTools } from "./yielding.ts";

/** Builds what the features of one session share. */
export function createHarness(pi: ExtensionAPI, options: HarnessOptions, spawn: Harness["spawn"]): Harness {
	const { cwd = process.cwd(), args = {}, ownsProcess = false, parent } = options;
	const report = createReport(pi, ownsProcess, parent !== undefined);

	function refuse(ending: FailedEnding, sentence: string): never {
		if (ownsProcess) exitWith(ending, sentence);
		throw new Failure(ending, sentence);
	}

	let loaded: LoadedSettings = loadSettings(cwd, parent?.trusted ?? isTrusted(cwd, args.projectTrustOverride));

	const lpi: Harness = {
		pi: yieldingToUsersTools(pi, (name) => lpi.indexed.delete(name)),
		cwd,
		args,
		ownsProcess,
		parent,
		flags: { ...NO_FLAGS, ...options.flags },
		get settings() {
			return loaded.settings;
		},
		get trusted() {
			return loaded.trusted;
		},
		run: createRun(pi, {
			budget: () => loaded.settings.sendBacks,
			notice: report.notice,
			async onEnd(end, ctx) {
				await report.end(end, ctx);
				await options.onEnd?.(end, ctx);
			},
		}),
		room: createRoom(pi, (name) => pi.getActiveTools().includes(GATEWAY) && isBehindGateway(lpi, name)),
		local: noLocalModels(),
		gates: new Set(),
		checkGates: async () => undefined,
		mayRead: async () => true,
		carried: new Map(),
		indexed: new Map(),
		notice: report.notice,
		refuse,
		spawn,
	};

	pi.on("session_start", (_event, ctx) => {
		if (parent) return;
		lpi.cwd = ctx.cwd;
		const trusted = isTrusted(ctx.cwd, args.projectTrustOverride, ctx.isProjectTrusted());
		if (trusted !== loaded.trusted || ctx.cwd !== cwd) loaded = loadSettings(ctx.cwd, trusted);
		const withheld = Object.keys(loaded.withheld);
		if (withheld.length === 0) return;
		const path = projectSettingsPath(ctx.cwd);
		const { gates } = loaded.withheld;
		if (!ctx.hasUI && Array.isArray(gates) && gates.length > 0 && args.projectTrustOverride !== false) {
			refuse(
				"usage",
				`${path} sets gates, and this project is not trusted. Run them with --approve, or go without them with --no-approve.`,
			);
		}
		report.notice(
			"untrusted",
			`This project is not trusted, so ${withheld.join(", ")} in ${path} did not apply. Use --approve to trust it.`,
		);
	});
	takeTask(lpi);
	return lpi;
}
