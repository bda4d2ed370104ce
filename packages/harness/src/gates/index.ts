import type { Feature } from "../shared/harness.ts";
import { onRestore, store } from "../shared/session-state.ts";
import { enforceGates } from "./enforce.ts";
import { goal } from "./goal.ts";
import { testReminder } from "./reminder.ts";

const TYPED = "lpi.gates";

/** Gates from the command line, `lpi.json` and `/gate`. Those typed with `/gate` stay with the session. */
const gateSources: Feature = (lpi) => {
	let typed: string[] = [];
	onRestore<string[]>(lpi.pi, TYPED, (stored = []) => {
		for (const command of typed) lpi.gates.delete(command);
		typed = stored;
		for (const command of [...lpi.flags.gates, ...lpi.settings.gates, ...typed]) lpi.gates.add(command);
	});
	lpi.pi.registerCommand("gate", {
		description: "Add a command that must pass before a run ends: /gate <command>, /gate to list, /gate clear",
		async handler(text) {
			const command = text.trim();
			if (command) {
				const clear = command.toLowerCase() === "clear";
				if (clear) lpi.gates.clear();
				else lpi.gates.add(command);
				typed = clear ? [] : [...typed, command];
				store(lpi.pi, TYPED, typed);
			}
			lpi.notice("gate", lpi.gates.size > 0 ? `Gates: ${[...lpi.gates].join("; ")}` : "No gate is set.");
		},
	});
};

export const gates: Feature = (lpi) => {
	testReminder(lpi);
	// A subagent does one part of the work; the gates judge the whole, in its parent.
	if (lpi.parent) return;
	gateSources(lpi);
	enforceGates(lpi);
	goal(lpi);
};
