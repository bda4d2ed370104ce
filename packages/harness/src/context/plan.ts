import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { isAssistant } from "../shared/messages.ts";
import { checkpoint, messagesOf } from "./checkpoint.ts";
import { commitEdits, type Edits, type Item, itemsOf, unansweredFrom, widenTail, withEdits } from "./history.ts";
import type { Notes } from "./notes.ts";
import { prune, SOME_PATH, standAlone } from "./prune.ts";
import { squeeze } from "./squeeze.ts";
import { CARRY_ON } from "./texts.ts";

/** Dropping output is enough while what stays of the old turns takes no more than this share of the room for them. */
const WORTH_KEEPING = 0.4;
/** The server computes those turns again from the first edit on. Past this many summaries' worth, one is quicker. */
const WORTH_RECOMPUTING = 4;

export interface Need {
	/** The size that the prompt must come under. */
	limit: number;
	/** A message that the next request will carry, and that is not in the session yet. */
	pending?: AgentMessage;
}

const isUsers = ({ role }: AgentMessage): boolean => role === "user";
const messagesIn = (items: Item[]): AgentMessage[] => items.map(({ message }) => message);

/** The items before `end` as a request for notes has room for them: as the server has them cached, if that fits. */
function historyBefore({ room }: Harness, ctx: ExtensionContext, items: Item[], end: number, limit: number) {
	const { fixed, used } = room.read(ctx);
	const { summary, reserve } = room.sizes(ctx);
	const fits = (messages: AgentMessage[]) => fixed + room.weigh(messages) <= limit + reserve - summary;
	const cached = messagesIn(items.slice(0, end));
	if (fits(cached) || used - room.weigh(messagesIn(items.slice(end))) <= limit) return cached;
	const edits = prune(items, end, () => undefined);
	let history = withEdits(items.slice(0, end), edits);
	// The first message holds the task or the last summary, so the turns after it go first.
	while (history.length > 1 && !fits(history)) {
		const next = history.findIndex((message, at) => at > 1 && message.role !== "toolResult");
		history = [history[0], ...(next < 0 ? [] : history.slice(next))];
	}
	return fits(history) ? history : [];
}

/** Splits the context into old turns and a tail that stays, and weighs the two ways to make room in the old turns. */
export function planRoom(lpi: Harness, ctx: ExtensionContext, { limit, pending }: Need) {
	const { room } = lpi;
	const sizes = room.sizes(ctx);
	const reading = room.read(ctx);
	const items = itemsOf(reading);
	const added = pending ? [pending] : [];
	const free = limit - reading.fixed - room.weigh(added);
	const unanswered = unansweredFrom(items, added.some(isUsers));
	const requestFollows = [...messagesIn(items.slice(unanswered)), ...added].some(isUsers);
	const requests = messagesOf(ctx.sessionManager.getBranch()).filter(isUsers);
	const request = requestFollows ? 0 : room.weigh(requests.slice(-1));
	// The current request comes before all else, so the tail gets what that and a summary leave.
	const forTail = free - sizes.summary - request;

	const sizeFrom = (at: number, edits: Edits) => room.weigh(withEdits(items.slice(at), edits));
	const wide = widenTail(items, unanswered, Math.min(sizes.tail, forTail), room.weigh);
	const from = sizeFrom(wide, standAlone(items.slice(wide))) <= Math.min(sizes.tail * 2, forTail) ? wide : unanswered;
	const tailEdits = (save: boolean) =>
		squeeze(lpi, ctx, items.slice(from), standAlone(items.slice(from)), { tokens: forTail, save });
	const tail = sizeFrom(from, tailEdits(false));

	const trial = prune(items, from, () => SOME_PATH);
	const pruned = withEdits(items.slice(0, from), trial);
	const skeleton = room.weigh(pruned);
	const firstEdit = items.findIndex(({ id }) => trial.has(id));
	const recomputed = firstEdit < 0 ? 0 : room.weigh(pruned.slice(firstEdit));
	// A summary would repeat the requests too.
	const eitherWay = Math.min(skeleton, room.weigh(requests), request + sizes.requests);

	// A call can be too large to keep at all, such as the write of a long file. Its result then goes into the notes too.
	const keepsTail = tail <= forTail || requestFollows || !isAssistant(items[from]?.message);
	const [cut, kept] = keepsTail ? [from, tail] : [items.length, 0];
	return {
		before: reading.used + room.weigh(added),
		pruneFits: skeleton + tail <= free,
		pruneIsEnough:
			skeleton - eitherWay <= (free - tail - eitherWay) * WORTH_KEEPING &&
			recomputed <= sizes.summary * WORTH_RECOMPUTING,
		/** The least that a summary could bring the prompt down to. */
		least: limit - forTail + kept,
		old: messagesIn(items.slice(0, cut)),
		history: () => historyBefore(lpi, ctx, items, cut, limit),
		dropOutput: () => commitEdits(ctx, new Map([...prune(items, from, room.save), ...tailEdits(true)])),
		/** Cuts the tail to size, and gives the compaction that stands for all before it. */
		compaction({ text, usage }: Notes) {
			if (keepsTail) commitEdits(ctx, tailEdits(true));
			const firstKept = items[cut]?.id;
			const summary = checkpoint(lpi, ctx, { firstKept, requestFollows, tokens: free - kept }, text);
			const goesOn = !firstKept && !pending && items.at(-1)?.message.role === "toolResult";
			return { summary: goesOn ? `${summary}\n\n${CARRY_ON}` : summary, firstKept, usage };
		},
	};
}
