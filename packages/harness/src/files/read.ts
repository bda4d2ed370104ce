import {
	createReadTool,
	detectSupportedImageMimeTypeFromFile,
	formatSize,
	type ReadToolInput,
} from "@earendil-works/pi-coding-agent";
import { type FileCall, type FileResult, resultOf } from "./call.ts";
import { load, MAX_BYTES, statFile } from "./disk.ts";
import { missing, otherSpelling } from "./missing.ts";
import { pageOfStream, pageOfText, type Range } from "./page.ts";
import { reread, shownAs } from "./reread.ts";
import type { Sighting } from "./seen.ts";

async function readImage({ name, target, ctx, room }: FileCall, about: string) {
	if (!ctx.model?.input.includes("image")) return resultOf(`${name} is an image (${about}), which you cannot see.`);
	const side = room.sizes(ctx).imageSide;
	const resizeOptions = { ...ctx.model.inputLimits?.images?.resize, maxWidth: side, maxHeight: side };
	return createReadTool(ctx.cwd, { resizeOptions }).execute("", { path: target }, ctx.signal);
}

/** Notes that the model is shown the lines from `from` up to `next`, or to the end. */
function noteRead({ seen, target }: FileCall, digest: string, from = 1, next?: number): Sighting {
	const last = seen.get(target);
	const unread = last?.digest === digest ? (last.unreadFrom ?? Infinity) : 1;
	if (unread !== Infinity) seen.underWay.add(target);
	const now = from <= unread ? Math.max(unread, next ?? Infinity) : unread;
	return seen.note({ target, digest, unreadFrom: now === Infinity ? undefined : now });
}

function readLines(call: FileCall, text: string, digest: string, range: Range): FileResult {
	if (!text) return resultOf(`${call.name} is empty.`, { seen: noteRead(call, digest) });
	const page = pageOfText(call, text, range);
	const asksForAll = range.from === 1 && (range.limit === Infinity || page.text === text);
	const changes = asksForAll ? reread(call, text, 0) : undefined;
	if (changes && call.room.count(changes.result) <= range.tokens) {
		return resultOf(changes.result, { shown: changes.shown, seen: noteRead(call, digest) });
	}
	const part = page.text === text ? 0 : range.from;
	const again = part ? reread(call, page.text, part) : undefined;
	const { result, shown } = again ?? { result: page.text, shown: shownAs(page.text, part) };
	return resultOf(result, { shown, seen: noteRead(call, digest, range.from, page.next) });
}

export async function read(call: FileCall, args: ReadToolInput): Promise<FileResult> {
	const { name, target, room, ctx } = call;
	const stats = await statFile(call);
	if (!stats) {
		const spelling = await otherSpelling(target);
		if (spelling && spelling !== target) return read({ ...call, target: spelling }, args);
		throw await missing(call);
	}
	const size = formatSize(stats.size);
	const binary = `${name} is a binary file (${size}).`;
	const { offset = 1, limit = 0 } = args;
	const range = {
		from: Math.max(1, Math.floor(offset)),
		limit: limit >= 1 ? Math.floor(limit) : Infinity,
		tokens: room.forResult(ctx),
	};
	const file = stats.size > MAX_BYTES ? undefined : await load(call, stats);
	if (file?.document) return readLines(call, file.document.text, file.digest, range);

	const details = { seen: file && noteRead(call, file.digest) };
	const image = await detectSupportedImageMimeTypeFromFile(target);
	if (image) return { ...(await readImage(call, `${image}, ${size}`)), details };
	return resultOf((!file && (await pageOfStream(call, stats.size, range))) || binary, details);
}
