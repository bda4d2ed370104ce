/** One row of `lpi doctor`. */
export interface Finding {
	topic: string;
	status: "ok" | "note" | "problem";
	text: string;
	/** What to do about a problem or a note. */
	fix?: string;
}
