import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isAside, isAssistant } from "../shared/messages.ts";
import { failed, promptTokens } from "../shared/window/weights.ts";
import { cacheMiss } from "./texts.ts";

/** Servers cache in blocks, and some go back to a checkpoint near the end. */
const NOISE = 600;

/** Tells the user when a local server computed again what it should have had in its cache, and what that cost. */
export function cacheMisses(lpi: Harness): void {
	const { pi, room } = lpi;
	let sentAt = 0;
	let waited = 0;
	let last: AssistantMessage | undefined;
	/** The first reply since the last message in the user's role, and whether the model has thought since. */
	let turn: { first: AssistantMessage; thought: boolean } | undefined;
	let expected = 0;

	// A server that reports nothing about its cache looks like one that always misses.
	const reportsCache = ({ model }: ExtensionContext) => model && lpi.local.facts(model)?.reportsCache;

	function onReply(reply: AssistantMessage, holds: boolean): void {
		const missed = Math.min(expected, promptTokens(reply)) - reply.usage.cacheRead;
		if (holds && missed > NOISE) {
			lpi.notice("cache-miss", cacheMiss(missed, (waited / 1000) * Math.min(1, missed / reply.usage.input)));
		}
		last = reply;
		expected = promptTokens(reply);
		turn = { first: (holds && turn?.first) || reply, thought: turn?.thought || reply.content.some(isThinking) };
	}

	pi.on("session_start", (_event, { mode }) => {
		// Those who have switched on pi's own notice need no second one.
		if (mode === "print" || pi.getSettings().notices?.cacheMisses) return;
		pi.on("before_provider_request", () => {
			sentAt = performance.now();
			waited = 0;
		});
		pi.on("message_update", () => {
			waited ||= performance.now() - sentAt;
		});
		pi.on("message_end", ({ message }, ctx) => {
			if (message.role === "user" || message.role === "custom") {
				// Many templates drop the thinking before a user's message, so the prompt changes from there on.
				if (turn?.thought) expected = promptTokens(turn.first);
				turn = undefined;
			} else if (isAssistant(message) && isAside(message)) {
				// That request may have taken the conversation's place in the cache, which is no fault of the server's.
				last = undefined;
			} else if (isAssistant(message) && !failed(message) && reportsCache(ctx)) {
				onReply(message, last !== undefined && room.read(ctx).countedAt === last);
			}
		});
	});
}

const isThinking = ({ type }: { type: string }): boolean => type === "thinking";
