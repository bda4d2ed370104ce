import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { plural } from "../shared/text.ts";
import { cacheShare, duration, type Meter, noTotals, speed, type Totals } from "./meter.ts";

const REDRAW_MS = 250;

const joined = (separator: string, ...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(separator);

export type Display = ReturnType<typeof createDisplay>;

/** What the user sees of the server's work: a progress line and a status in the TUI, and a summary after `-p`. */
export function createDisplay(lpi: Harness) {
	let ctx: ExtensionContext | undefined;
	let drawnAt = 0;
	let last: string[] = [];
	const run = { totals: noTotals(), cacheKnown: false };

	const working = (text?: string) => ctx?.hasUI && ctx.ui.setWorkingMessage(text);

	function status(): void {
		if (!ctx?.hasUI) return;
		const { model } = ctx;
		const local = model && lpi.local.facts(model);
		const text =
			local && joined(" · ", model.provider, `${model.contextWindow.toLocaleString("en")}-token window`, ...last);
		ctx.ui.setStatus("lpi.server", text && ctx.ui.theme.fg("dim", text));
	}

	function summary({ model }: ExtensionContext): string {
		const { totals, cacheKnown } = run;
		const note = (text: string | false | undefined) => text && `(${text})`;
		return joined(
			", ",
			`lpi: ${model?.provider}/${model?.id}: ${plural(totals.requests, "request")}`,
			joined(" ", plural(totals.prompt, "prompt token"), note(cacheKnown && cacheShare(totals))),
			joined(" ", `${totals.generated.toLocaleString("en")} generated`, note(speed(totals))),
			duration(performance.now()),
		);
	}

	lpi.pi.on("session_start", (_event, context) => {
		ctx = context;
	});
	lpi.pi.on("session_shutdown", (_event, context) => {
		ctx = undefined;
		if (lpi.ownsProcess && !context.hasUI && run.totals.prompt > 0) console.error(summary(context));
	});

	return {
		status,
		/** The session's context, while it lasts. */
		get ctx() {
			return ctx;
		},
		/** Says what is being waited for. */
		waiting(text: string): void {
			if (ctx?.hasUI) working(text);
			else if (ctx) lpi.notice("waiting", text);
		},
		progress(meter: Meter): void {
			if (!ctx?.hasUI || (meter.writing && performance.now() - drawnAt < REDRAW_MS)) return;
			if (meter.writing) drawnAt = performance.now();
			working(meter.writing ? joined(": ", "Writing", meter.pace) : joined(": ", "Reading the prompt", meter.progress));
		},
		record(totals: Totals, cacheKnown: boolean): void {
			working();
			if (totals.prompt === 0) return;
			for (const key of Object.keys(totals) as (keyof Totals)[]) run.totals[key] += totals[key];
			run.cacheKnown ||= cacheKnown;
			last = [speed(totals), cacheKnown && cacheShare(totals)].flatMap((part) => part || []);
			status();
		},
	};
}
