import { basename } from "node:path";
import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { callsOf, textOf } from "../shared/messages.ts";
import { type FileCall, type FileResult, resultOf } from "./call.ts";
import { digestOf, type Loaded, load, save, statFile } from "./disk.ts";
import { type Document, spliced, withNewlines, withoutBom } from "./document.ts";
import { UTF8 } from "./encoding.ts";

/**
 * Whether the conversation has the file's whole text beside its name: the model made it with a here-document or
 * printed it with `cat`, or the user attached it.
 */
function isQuoted(messages: AgentMessage[], name: string, text: string): boolean {
	const asLines = (said: string) => `\n${withNewlines(said)}\n`.includes(`\n${text}\n`);
	const commands = messages
		.flatMap((message) => (message.role === "assistant" ? callsOf(message) : []))
		.flatMap(({ id, arguments: { command } }) =>
			typeof command === "string" && command.includes(name) ? [[id, command] as const] : [],
		);
	const byId = new Map(commands);
	const typed = (command: string) =>
		asLines(command) || [" ", "'", '"'].some((quote) => command.replace(/\\n/g, "\n").includes(quote + text));
	return messages.some((message) => {
		if (message.role === "user") return textOf(message.content).includes(name) && asLines(textOf(message.content));
		const command = message.role === "toolResult" && byId.get(message.toolCallId);
		return command && (asLines(textOf(message.content)) || (/>|\btee\b/.test(command) && typed(command)));
	});
}

/** Why replacing the file could lose something that the model has never seen. */
function unseen(
	{ name, target, seen, ctx, room, rewritten }: FileCall,
	{ digest, document }: Loaded,
): string | undefined {
	const last = seen.get(target);
	const current = last?.digest === digest;
	const text = document?.text.trimEnd();
	if (text === "" || (current && !last.unreadFrom && !seen.underWay.has(target))) return;
	if (text && text === rewritten?.trimEnd()) return;
	if (text && isQuoted(room.read(ctx).messages, basename(name), text)) return;
	if (!last) return `${name} exists and you have not read it. Read it first.`;
	if (!current) return `${name} has changed since you read it. Read it again first.`;
	if (!last.unreadFrom) return `you had not seen what ${name} holds. Check it, then write again.`;
	return `you have not read ${name} from line ${last.unreadFrom} on. Change it with edit.`;
}

/** A comment such as `// ... rest of the file unchanged`, by which a model skips what it means to keep. */
const ELISION =
	/^[ \t]*(?:(?:\/\/|#|\/\*|<!--|--|\{\/\*|[[(]) ?)?(?:(?:\.\.\.|…)[ \t(]+(?:the )?(?:rest of|existing|remaining|unchanged|other|previous)\b|(?:the )?rest of (?:the )?(?:file|code|class|module)\b.{0,30}(?:same|unchanged|here|\.\.\.)).{0,80}$/gim;

/** Why the new content cannot be all that the model wants the file to hold. */
function elided(old: string, content: string): string | undefined {
	const line = content.length < old.length && content.match(ELISION)?.find((found) => !old.includes(found.trim()));
	return line ? `"${line.trim()}" would replace what it stands for. Change the file with edit.` : undefined;
}

function replaced(document: Document, content: string): Buffer {
	const text = withoutBom(content);
	// A file of one line has no line ends to keep.
	const eol = document.eol ?? (text.includes("\r\n") ? "\r\n" : "\n");
	return spliced({ ...document, eol }, [{ start: 0, end: document.text.length, text: withNewlines(text) }]);
}

export async function write(call: FileCall, content: string): Promise<FileResult> {
	if (call.name.endsWith("/")) throw new Error(`${call.name} names a folder. Give the path of a file.`);
	const stats = await statFile(call);
	const old = stats?.size ? await load(call, stats) : undefined;
	const same = old?.document?.text === content;
	const reason = old && !same && (unseen(call, old) ?? elided(old.document?.text ?? "", content));
	if (reason) throw new Error(`Not written: ${reason}`);

	const bytes = old?.document ? replaced(old.document, content) : UTF8.encode(content);
	if (!same) await save(call, bytes, stats);
	call.seen.underWay.delete(call.target);
	const seen = call.seen.note({ target: call.target, digest: digestOf(bytes) });
	return resultOf(same ? "The file already had this content." : "Written.", { seen });
}
