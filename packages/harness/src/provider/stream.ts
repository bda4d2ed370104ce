import {
	type AssistantMessage,
	type AssistantMessageEvent,
	clampThinkingLevel,
	lazyStream,
	type SimpleStreamOptions,
} from "@earendil-works/pi-ai";
import type { ProviderConfig } from "@earendil-works/pi-coding-agent";
import { ADAPTERS } from "@lpi/models/servers/adapters";
import { attempt, type Session, type Tried, type Turn } from "./attempt.ts";
import { createImageConverter } from "./images.ts";
import { amend, diagnose, thinkLess, thoughtTooLong } from "./remedies.ts";
import { explain } from "./sentences.ts";
import type { Plan } from "./shape.ts";
import { waitFor } from "./waits.ts";
import { makeReady } from "./window.ts";

/** Enough to close a thought at once. llama-server takes 0 to mean no budget. */
const TOKEN_THOUGHT = 16;

const ended = (reply: AssistantMessage): AssistantMessageEvent =>
	reply.stopReason === "error" || reply.stopReason === "aborted"
		? { type: "error", reason: reply.stopReason, error: reply }
		: { type: "done", reason: reply.stopReason as "stop", message: reply };

/** Takes up whatever has changed in the catalog since pi read the model. */
function refresh({ catalog, display }: Session, turn: Turn, change: () => void): void {
	const registered = () => display.ctx?.modelRegistry.find(turn.model.provider, turn.model.id);
	const before = registered();
	change();
	catalog.publish();
	if (JSON.stringify(registered()) !== JSON.stringify(before)) turn.model = registered() ?? turn.model;
}

/** Prepares another try, and says whether there is one. `waits` counts the tries that only waited, by cause. */
async function tryAgain(session: Session, turn: Turn, { reply, sent, fault }: Tried, waits: Map<string, number>) {
	const { lpi, catalog, display } = session;
	const { entry, options } = turn;
	if (!sent) return false;
	let notice: string | undefined;
	if (thoughtTooLong(reply)) notice = thinkLess(turn, catalog.tuning(entry), sent, reply.usage.output);
	if (fault?.kind === "refused") {
		refresh(session, turn, () => {
			notice = amend(turn, fault, sent, catalog.tuning(entry), catalog.learned(entry));
		});
	}
	if (notice) {
		lpi.notice(fault ? "request-adapted" : "thinking-cut", notice);
		return true;
	}

	const cause = fault && diagnose(turn, fault, sent);
	if (cause !== "loading" && cause !== "crowded") return false;
	const count = waits.get(cause) ?? 0;
	waits.set(cause, count + 1);
	return waitFor(cause, entry, count, display, options.signal);
}

async function* converse(session: Session, turn: Turn): AsyncGenerator<AssistantMessageEvent> {
	const waits = new Map<string, number>();
	const { server, model } = turn.entry;
	// An older LM Studio loads a model only for a request, and shows its window only then.
	const loadsNow = !model.loaded && !model.cloud && ADAPTERS[server.kind].resize === "reload";
	let started = false;
	for (;;) {
		const events = attempt(session, turn);
		let step = await events.next();
		for (; !step.done; step = await events.next()) {
			// A later try's message takes the place of the first's, so it has no start of its own.
			if (step.value.type !== "start" || !started) yield step.value;
			started = true;
		}
		if (await tryAgain(session, turn, step.value, waits)) continue;
		if (loadsNow && (await session.catalog.recheck(server))) session.catalog.publish();
		const { reply, fault, sent } = step.value;
		if (fault) reply.errorMessage = explain(turn, fault, diagnose(turn, fault, sent), reply);
		return yield ended(reply);
	}
}

/** The stream function of every local model. All shaping is here, so that a summary's request extends the same prefix. */
export function createStream(current: () => Session): NonNullable<ProviderConfig["streamSimple"]> {
	const convertImages = createImageConverter();
	let lastLevel: Plan["level"];

	function planFor({ model, entry }: Pick<Turn, "model" | "entry">, options: SimpleStreamOptions): Plan {
		const limit = Math.min(options.maxTokens ?? model.maxTokens, model.maxTokens);
		const isSummary = options.toolChoice === "none" && !options.reasoning;
		if (isSummary && lastLevel && current().catalog.tuning(entry).profile.switchAtStart) {
			return { level: lastLevel, budget: TOKEN_THOUGHT, limit };
		}
		const level = clampThinkingLevel(model, options.reasoning ?? "off");
		if (!isSummary) lastLevel = level === "off" ? undefined : level;
		return { level: level === "off" ? undefined : level, limit };
	}

	return (asked, context, options = {}) => {
		async function begin() {
			const session = current();
			const { catalog, display } = session;
			let entry = catalog.find(asked);
			if (!entry) throw new Error(`${asked.provider} has no model "${asked.id}". See: lpi --list-models`);
			let model = asked;
			if (entry.model.sketchy || catalog.learned(entry).reload) {
				await makeReady(catalog, entry, display.waiting, options.signal);
				entry = catalog.find(asked) ?? entry;
				model = display.ctx?.modelRegistry.find(asked.provider, asked.id) ?? asked;
			}
			const messages = model.input.includes("image") ? await convertImages(context.messages) : context.messages;
			const plan = planFor({ model, entry }, options);
			return converse(session, { entry, model, options, plan, context: { ...context, messages } });
		}
		return lazyStream(asked, begin, undefined, options.signal);
	};
}
