import { createWriteStream } from "node:fs";
import { promisify } from "node:util";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Text } from "@earendil-works/pi-tui";
import { EXIT_CODES } from "./endings.ts";
import { decideExit } from "./exit.ts";
import type { RunEnd } from "./run.ts";

export const NOTICE = "lpi.notice";
export const ENDING = "lpi.ending";

export interface Notice {
	kind: string;
	text: string;
}

/** pi sends `process.stdout` to stderr in its headless modes, so this writes to the descriptor. */
async function printAnswer(text: string): Promise<void> {
	const stdout = createWriteStream("", { fd: 1, autoClose: false });
	await promisify<string, void>(stdout.write.bind(stdout))(`${text}\n\n`);
}

/** What the user sees of notices and endings, in each of pi's modes. */
export function createReport(pi: ExtensionAPI, ownsProcess: boolean, isSubagent: boolean) {
	let mode: ExtensionContext["mode"] | undefined;
	let failed = false;
	const early: Notice[] = [];

	function notice(kind: string, text: string): void {
		if (!mode) return void early.push({ kind, text });
		pi.appendEntry<Notice>(NOTICE, { kind, text });
		if (ownsProcess && mode === "print") console.error(`lpi: ${text}`);
	}

	async function end({ ending, reason, earlierAnswers, reply }: RunEnd, ctx: ExtensionContext): Promise<void> {
		pi.appendEntry(ENDING, { ending, exitCode: EXIT_CODES[ending], reason });
		if (isSubagent) return;
		const shownByPi = mode !== "json" && reason === reply?.errorMessage;
		if (ctx.hasUI) {
			if (reason && !shownByPi && ending !== "interrupted") ctx.ui.notify(reason, "error");
		} else if (ownsProcess) {
			if (mode === "print") for (const answer of earlierAnswers) await printAnswer(answer);
			if (reason && !shownByPi) console.error(reason);
			failed ||= ending !== "finished";
			decideExit(ending);
		}
	}

	pi.registerEntryRenderer<Notice>(
		NOTICE,
		({ data }, _options, theme) => new Text(theme.fg("dim", `· ${data?.text}`), 1, 0),
	);
	pi.on("session_start", (_event, ctx) => {
		mode = ctx.mode;
		if (ownsProcess) decideExit("finished");
		for (const { kind, text } of early.splice(0)) notice(kind, text);
	});
	// With several prompts on one command line, the later ones build on work that was not finished.
	pi.on("input", () => (failed ? { action: "handled" } : undefined));
	return { notice, end };
}
