import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { passagesFor } from "../shared/research/passages.ts";
import { extractByModel } from "./extract.ts";
import type { Stored } from "./fetcher.ts";

/** For the title, the address and the closing line. */
const FRAME_TOKENS = 130;
const KEEP = 'To keep a finding, use facts_add with {"claim","url","quote"}.';

/** A fetched page as the model gets it: whole if it fits, else the passages for the goal, else its start. */
export async function presentPage(lpi: Harness, ctx: ExtensionContext, page: Stored, goal = ""): Promise<string> {
	const { room } = lpi;
	const { title, url, file, caveat } = page;
	const { excerpt, output } = room.sizes(ctx);
	const tokens = Math.max(50, Math.min(goal ? excerpt : output, room.forResult(ctx)) - FRAME_TOKENS);
	const framed = (text: string, closing?: string) =>
		[`${title.slice(0, 150)} <${url}>`.trim(), caveat, text, closing && `[${closing}]`].filter(Boolean).join("\n\n");

	const text = (!goal && (await page.article?.())) || page.text;
	const start = room.clip(text, tokens);
	if (start === page.text) return framed(text, goal && KEEP);
	if (!goal) {
		const shown = start === text ? "The article" : `The first ${Math.ceil((100 * start.length) / text.length)}%`;
		return framed(start, `${shown} only. For the rest, fetch it with a goal or read ${file}`);
	}
	const extracted = await extractByModel(lpi, ctx, { page, goal, tokens });
	const passages = extracted ?? passagesFor(goal, text, tokens, room);
	if (passages) return framed(passages, `${extracted ? "A model's extract" : "Passages"} of ${file}. ${KEEP}`);
	return framed(
		room.clip(text, tokens / 3),
		`The start only: no passage has the goal's words. Try others, or read ${file}`,
	);
}
