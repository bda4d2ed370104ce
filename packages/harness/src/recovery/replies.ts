import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { Harness } from "../shared/harness.ts";
import { callsOf, isAssistant, textOf } from "../shared/messages.ts";
import { FAULTS, type Fault, objectionTo } from "./faults.ts";
import { repairReply } from "./repair.ts";
import { watchStream } from "./stream.ts";
import { activeTools } from "./tools.ts";

/** Repairs each reply before pi acts on it, and objects to one that would end the run with nothing done. */
export function replies(lpi: Harness): void {
	const { pi, run } = lpi;
	const ids = new Set<string>();
	let request = "";
	let fault: Fault | undefined;
	let lastFault: Fault | undefined;
	const takeStream = watchStream(lpi, () => request);
	const objectionFor = (found: Fault, reply: AssistantMessage) =>
		objectionTo(found, { reply, again: found === lastFault, limit: lpi.settings.recovery.retries });

	pi.on("message_end", ({ message }, ctx) => {
		if (message.role === "user") request = textOf(message.content);
		if (!isAssistant(message)) return;
		const stream = takeStream();
		[lastFault, fault] = [fault, undefined];
		if (message.stopReason === "aborted" || run.stopped) return;
		const repaired = repairReply(message, { ...stream, request, ids, tools: activeTools(pi) });
		fault = repaired.fault;
		for (const [kind, text] of repaired.notices) lpi.notice(`recovery.${kind}`, text);

		// A reply with calls is not reviewed: the result of the call that was cut off tells the model.
		if (fault && callsOf(repaired.reply).length > 0) {
			const objection = objectionFor(fault, repaired.reply);
			if (run.spend(objection)) lpi.notice(objection.kind, objection.notice);
			else run.stop(ctx, FAULTS[fault].ending, FAULTS[fault].reason);
		}
		return repaired.reply === message ? undefined : { message: repaired.reply };
	});
	run.review((reply) => fault && objectionFor(fault, reply));
}
