import { statSync } from "node:fs";
import type { ImageContent, TextContent } from "@earendil-works/pi-ai";
import { resizeImage, type ToolResultEvent } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isRecord, textOf } from "../shared/messages.ts";
import { readText } from "../shared/text.ts";
import { IMAGE_PATCH, sum, weighPart } from "../shared/window/weights.ts";
import { cutResult } from "./cut.ts";
import { DROPPED_IMAGE } from "./texts.ts";

/** Other features add a line or two to a result that its tool has sized exactly. */
const SLACK = 96;
const LEAST_IMAGE = 256;
const MOST_LOG_BYTES = 32 * 1024 * 1024;

async function fitImage(image: ImageContent, tokens: number): Promise<ImageContent | TextContent> {
	if (weighPart(image) <= tokens) return image;
	const side = Math.floor(Math.sqrt(tokens)) * IMAGE_PATCH;
	const bytes = Buffer.from(image.data, "base64");
	const smaller =
		tokens >= LEAST_IMAGE && (await resizeImage(bytes, image.mimeType, { maxWidth: side, maxHeight: side }));
	return smaller ? { ...image, data: smaller.data, mimeType: smaller.mimeType } : { type: "text", text: DROPPED_IMAGE };
}

/** pi's own bash keeps only the end of a long log, and the failure may be anywhere in it. */
function wholeLog({ details, content }: ToolResultEvent): { text: string; file?: string } {
	const shown = textOf(content);
	const file = isRecord(details) && typeof details.fullOutputPath === "string" ? details.fullOutputPath : "";
	const size = statSync(file, { throwIfNoEntry: false })?.size;
	if (!size || size > MOST_LOG_BYTES) return { text: shown };
	return { text: readText(file).trimEnd() + shown.slice(shown.indexOf("]", shown.lastIndexOf(file)) + 1), file };
}

/** The net under every tool, users' own too: no result takes more than its share of the room. */
export function sizeResults(lpi: Harness): void {
	const { room } = lpi;
	lpi.pi.on("tool_result", async (event, ctx) => {
		// The result of a nested call goes to the tool that made it, not to the model.
		if (event.parentToolCallId) return;
		const { toolName: tool, input, content } = event;
		const rawLog = tool === "bash" && !lpi.settings.features.shell;
		const images = content.filter((part) => part.type === "image");
		const textSize = room.count(textOf(content));
		const size = textSize + sum(images.map(weighPart));
		if (size <= SLACK && !rawLog) return;
		const tokens = room.forResult(ctx);
		if (size <= tokens + SLACK && !rawLog) return;

		const forImages = tokens - Math.min(textSize, tokens / 4);
		const fitted = await Promise.all(images.map((image) => fitImage(image, forImages / images.length)));
		const parts = fitted.filter((part, at) => part.type === "image" || at === 0);
		const { text, file } = rawLog ? wholeLog(event) : { text: textOf(content), file: undefined };
		const cut = text && cutResult(room, ctx, { tool, input, text, file }, tokens - sum(parts.map(weighPart)));
		return { content: [...(cut ? [{ type: "text" as const, text: cut }] : []), ...parts] };
	});
}
