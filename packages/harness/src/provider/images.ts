import type { ImageContent, Message, TextContent } from "@earendil-works/pi-ai";
import { convertToPng } from "@earendil-works/pi-coding-agent";

type Part = TextContent | ImageContent;

/** llama.cpp and the servers built on it cannot decode WebP. */
const needsConverting = (part: { type: string; mimeType?: string }): part is ImageContent =>
	part.type === "image" && !/^image\/(?:png|jpeg)$/.test(part.mimeType ?? "");

async function converted({ data, mimeType }: ImageContent): Promise<Part> {
	const png = await convertToPng(data, mimeType);
	return png ? { type: "image", ...png } : { type: "text", text: `(an image that could not be read: ${mimeType})` };
}

/** Gives a function that makes every image in a history PNG or JPEG, converting each only once. */
export function createImageConverter(): (messages: Message[]) => Promise<Message[]> {
	const done = new Map<string, Part>();
	async function convert(part: Part): Promise<Part> {
		if (!needsConverting(part)) return part;
		const result = done.get(part.data) ?? (await converted(part));
		done.set(part.data, result);
		return result;
	}
	return (messages) =>
		Promise.all(
			messages.map(async (message) => {
				if (message.role !== "user" && message.role !== "toolResult") return message;
				if (!Array.isArray(message.content) || !message.content.some(needsConverting)) return message;
				return { ...message, content: await Promise.all(message.content.map(convert)) };
			}),
		);
}
