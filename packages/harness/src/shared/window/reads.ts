/** What a `read` result keeps in `details.shown`, so that a later read can send only what changed. */
export interface Shown {
	/** The first line, or 0 for the whole file. */
	from: number;
	/** The length and the digest of the result's text. They no longer match once it was cut or replaced. */
	length: number;
	digest: string;
	/** Set when the result holds only what changed. */
	changes?: {
		/** The ids of the calls whose results it builds on. Without them it tells the model nothing. */
		needs: string[];
		/** The text that it stands for. */
		text: string;
	};
}
