const clamp = (value: number, least: number, most: number) => Math.round(Math.min(Math.max(value, least), most));

/** Every size in the harness, in tokens, from the window in force. */
export function sizes(window: number) {
	return {
		/** The least output limit that keeps a small window usable. */
		replyFloor: clamp(window / 2, 256, 8192),
		/** What a prompt must leave free for the reply. */
		reserve: Math.round(Math.min(1024 + window / 8, window / 4, 16_384)),
		/** The most that one tool result may take. */
		result: clamp(window / 2, 512, 32_768),
		/** The most that a command's log may take, and the data that a command was run for. */
		output: clamp(window / 4, 512, 12_288),
		data: clamp(window / 2, 512, 12_288),
		/** The model's summary of the work so far. */
		summary: clamp(window / 12, 256, 2048),
		/** The recent turns that stay word for word when room is made. All of them are computed again. */
		tail: clamp(window / 12, 256, 8192),
		/** The room that results leave for earlier requests, which a summary repeats word for word. */
		requests: clamp(window / 3, 256, 16_384),
		/** A folded log or a failed check. */
		log: clamp(window / 10, 400, 4000),
		/** Passages of a page, search hits, an outline. */
		excerpt: clamp(window / 8, 500, 6000),
		/** What a feature may add to the system prompt from the user's stored notes. */
		note: clamp(window / 40, 150, 1000),
		/** The longer side of an image, in pixels. */
		imageSide: clamp(window / 12, 640, 1400),
	};
}

export type Sizes = ReturnType<typeof sizes>;
