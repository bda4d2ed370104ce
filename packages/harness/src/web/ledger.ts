import type { Harness } from "../shared/harness.ts";
import { onRestore, store } from "../shared/session-state.ts";
import { canChange } from "../shared/tools.ts";

/** How long a failure that may pass, such as a timeout, binds. */
const PASSING_MS = 5 * 60_000;

const STORED = "lpi.failed";
/** How many lasting failures a resumed session remembers. */
const KEPT = 50;

interface Entry {
	/** The address or the query. */
	what: string;
	reason: string;
	/** Left out for a failure that holds for the session. */
	until?: number;
	/** On the user's own network, where the model may be the one to fix it. */
	isPrivate?: boolean;
}

/** The FAILED ledger of one session: what the web tools refuse to try again. */
export function createLedger({ pi }: Harness) {
	const entries = new Map<string, Entry>();
	let request = "";

	/** People leave out the scheme, "www." and a closing slash. */
	const names = (address: string) => request.includes(address.replace(/^https?:\/\/(?:www\.)?|\/$/g, ""));
	const lasts = ({ until, isPrivate }: Entry) => !until && !isPrivate;
	const save = () => store(pi, STORED, [...entries].filter(([, entry]) => lasts(entry)).slice(-KEPT));

	function forget(stale: (entry: Entry) => boolean): void {
		const gone = [...entries].filter(([, entry]) => stale(entry));
		for (const [key] of gone) entries.delete(key);
		if (gone.some(([, entry]) => lasts(entry))) save();
	}

	onRestore<[string, Entry][]>(pi, STORED, (stored = []) => {
		entries.clear();
		for (const [key, entry] of stored) entries.set(key, entry);
	});
	pi.on("before_agent_start", (event) => {
		if (event.messageType !== "user") return;
		request = event.prompt;
		forget((entry) => !lasts(entry) || names(entry.what));
	});
	pi.on("tool_execution_end", ({ toolName }) => {
		if (entries.size > 0 && canChange(pi, toolName)) forget((entry) => Boolean(entry.isPrivate));
	});

	return {
		add(key: string, { passing, ...entry }: Omit<Entry, "until"> & { passing?: boolean }): void {
			entries.set(key, { ...entry, until: passing ? Date.now() + PASSING_MS : undefined });
			if (!passing && !entry.isPrivate) save();
		},
		/** Why this failed, for as long as that binds. */
		reason(key: string): string | undefined {
			forget(({ until }) => until !== undefined && until < Date.now());
			return entries.get(key)?.reason;
		},
		/** The user's word outweighs an earlier session's failure. */
		userNamed: (url: URL): boolean => names(url.origin + url.pathname),
		lines: (): string[] =>
			[...entries.values()].slice(-20).map(({ what, reason }) => `- ${what.slice(0, 150)}: ${reason.slice(0, 100)}`),
	};
}

export type Ledger = ReturnType<typeof createLedger>;
