import type { Settings } from "../../shared/settings/schema.ts";
import type { ServiceReply, ServiceRequest } from "../net/service.ts";

export interface Hit {
	title: string;
	url: string;
	/** HTML, as engines mark the matching words. */
	snippet?: string;
	date?: string;
}

interface Search {
	query: string;
	days?: number;
	/** The user's key for this engine. */
	key: string;
	/** The engine's address, without a closing slash. */
	base: string;
	settings: Settings["web"];
}

export interface Engine {
	label: string;
	/** The least time between two requests. */
	gapMs: number;
	/** The spans of days that it can filter by, and its word for each. Left out if it takes any span. */
	spans?: [days: number, word: string][];
	request(search: Search & { span?: string }): ServiceRequest;
	/** Throws when the reply is no list of results. */
	hits(reply: ServiceReply): Hit[];
}

/** The engine takes lpi for a robot. Asking again would only prolong that. */
export class Blocked extends Error {}
