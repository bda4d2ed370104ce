import type { Settings } from "../shared/settings/schema.ts";
import type { Keys } from "./keys.ts";
import type { Guard } from "./net/guard.ts";

export interface Page {
	title: string;
	/** Markdown, or the text as it came. */
	text: string;
	/** The part of `text` that seems to be the article, where the page itself does not tell. */
	article?: () => Promise<string | undefined>;
}

/** What each way of fetching one page works with. */
export interface Trip {
	guard: Guard;
	keys: Keys;
	settings: Settings["web"];
	/** Ends this attempt: the user's interrupt, or its time limit. */
	signal: AbortSignal;
}

/**
 * Why a page cannot be had. "final": no other way of fetching would help, and neither would tomorrow. "blocked":
 * another way may. "passing": so may a later try.
 */
export class PageError extends Error {
	readonly kind: "final" | "blocked" | "passing";

	constructor(kind: PageError["kind"], reason: string) {
		super(reason);
		this.kind = kind;
	}
}
