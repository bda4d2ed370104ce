import type { Feature } from "../shared/harness.ts";
import { budgets } from "./budgets.ts";
import { cacheMisses } from "./cache.ts";
import { keepFit } from "./fit.ts";
import { overflows } from "./overflow.ts";
import { sizeResults } from "./results.ts";

/** Keeps every request inside the window and every run inside its budget, at the least cost in computed tokens. */
export const context: Feature = (lpi) => {
	sizeResults(lpi);
	const budget = budgets(lpi);
	overflows(lpi, keepFit(lpi, budget));
	cacheMisses(lpi);
	lpi.pi.registerCommand("context", {
		description: "Show what fills the context window",
		async handler(_args, ctx) {
			const text = (await import("./breakdown.ts")).breakdown(lpi.room, ctx);
			if (ctx.hasUI) ctx.ui.notify(text, "info");
			else lpi.notice("context", text);
		},
	});
};
