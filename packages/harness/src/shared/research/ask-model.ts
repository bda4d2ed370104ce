import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { textOf } from "../messages.ts";

interface Question {
	instructions: string;
	text: string;
	maxTokens: number;
	signal?: AbortSignal;
}

/** One request beside the session, without tools or thinking. Only for calls that the user asked for. */
export async function askModel(
	ctx: ExtensionContext,
	model: Model<Api>,
	{ instructions, text, maxTokens, signal }: Question,
): Promise<string> {
	const messages = [{ role: "user" as const, content: text, timestamp: Date.now() }];
	const reply = await ctx.modelRegistry
		.streamSimple(model, { systemPrompt: instructions, messages }, { maxTokens, signal })
		.result();
	if (reply.stopReason === "error" || reply.stopReason === "aborted") throw new Error(reply.errorMessage);
	const answer = textOf(reply.content).replace(/^[\s\S]*<\/think>/, "");
	// The line at which the limit struck may say half of something.
	return (reply.stopReason === "length" ? answer.slice(0, answer.lastIndexOf("\n") + 1) : answer).trim();
}
