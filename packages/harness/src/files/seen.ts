import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { FileDetails } from "./call.ts";

const FORMAT = 1;

/** The content of a file that the model last read or made. */
export interface Sighting {
	format: number;
	target: string;
	digest: string;
	/** The first line that it has not seen. Absent once it has seen them all. */
	unreadFrom?: number;
}

export interface Seen {
	get(target: string): Sighting | undefined;
	/** Returns what to store with the tool's result. */
	note(sighting: Omit<Sighting, "format">): Sighting;
	/** Files whose content was read in this very turn, and so has not reached the model yet. */
	underWay: Set<string>;
}

export function detailsOf(message: AgentMessage): FileDetails | undefined {
	const details = message.role === "toolResult" ? (message.details as FileDetails | undefined) : undefined;
	return details?.seen?.format === FORMAT ? details : undefined;
}

/** Sightings are stored with tool results, so they outlive compaction and follow `--continue` and branches. */
export function trackSeen(pi: ExtensionAPI): Seen {
	const sightings = new Map<string, Sighting>();
	const underWay = new Set<string>();

	function restore(_event: unknown, ctx: ExtensionContext): void {
		sightings.clear();
		for (const entry of ctx.sessionManager.getBranch()) {
			const sighting = entry.type === "message" && detailsOf(entry.message)?.seen;
			if (sighting) sightings.set(sighting.target, sighting);
		}
	}

	pi.on("session_start", restore);
	pi.on("session_tree", restore);
	pi.on("turn_start", () => underWay.clear());
	return {
		underWay,
		get: (target) => sightings.get(target),
		note(facts) {
			const sighting = { format: FORMAT, ...facts };
			sightings.set(facts.target, sighting);
			return sighting;
		},
	};
}
