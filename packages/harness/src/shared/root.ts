import type { Harness } from "./harness.ts";

/** State that a session shares with its subagents: `create` runs once, for the harness that the user talks to. */
export function sharedWithSubagents<State>(create: (root: Harness) => State): (lpi: Harness) => State {
	const states = new WeakMap<Harness, State>();
	return (lpi) => {
		const root = lpi.parent ?? lpi;
		const state = states.get(root) ?? create(root);
		states.set(root, state);
		return state;
	};
}
