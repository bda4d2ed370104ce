import { generateDiffString, generateUnifiedPatch } from "@earendil-works/pi-coding-agent";
import { type FileCall, type FileResult, resultOf } from "./call.ts";
import { digestOf, load, save, statFile } from "./disk.ts";
import { countOf, type Document, parse, type Splice, spliced } from "./document.ts";
import type { Edit } from "./loose.ts";
import { findEdit } from "./match.ts";
import { explainMiss } from "./miss.ts";
import { missing } from "./missing.ts";

/** Only the screen shows the diff, which takes time by the size of the file and the square of the changed lines. */
const MAX_DIFF_LINES = 1000;
const MAX_DIFF_BYTES = 1 << 20;

/** Matches every edit against the file as it is, or else each against what the one before it has left. */
function applyEdits({ room, ctx }: FileCall, document: Document, edits: Edit[]): Buffer {
	const found = edits.map((edit) => findEdit(document.text, edit));
	const refuse = (reason: string) => new Error(room.clip(`Nothing changed. ${reason}`, room.sizes(ctx).log));
	const label = (index: number) => (edits.length > 1 ? `edits[${index}].oldText` : "oldText");
	const only = (text: string, matches: Splice[], index: number) => {
		if (matches.length !== 1) throw refuse(`${label(index)} ${explainMiss(text, edits[index], matches)}`);
		return matches[0];
	};

	if (found.slice(1).some((matches) => matches.length === 0)) {
		const step = (bytes: Buffer, edit: Edit, index: number) => {
			const now = parse(bytes, document.codec);
			return spliced(now, [only(now.text, findEdit(now.text, edit), index)]);
		};
		return edits.reduce(step, spliced(document, []));
	}
	const splices = found.map((matches, index) => only(document.text, matches, index)).sort((a, b) => a.start - b.start);
	if (splices.some(({ start }, index) => index > 0 && start < splices[index - 1].end)) {
		throw refuse("Two of the edits overlap. Make them one.");
	}
	return spliced(document, splices);
}

export async function edit(call: FileCall, edits: Edit[]): Promise<FileResult> {
	const { name, target, seen } = call;
	const stats = await statFile(call);
	if (!stats) throw await missing(call);
	const { document, digest } = await load(call, stats);
	if (!document) throw new Error(`${name} is a binary file, which cannot be edited as text.`);
	if (edits.length === 0) throw new Error("Nothing changed: edits is empty.");

	const bytes = applyEdits(call, document, edits);
	const after = { digest: digestOf(bytes), text: parse(bytes, document.codec).text };
	if (after.digest === digest) throw new Error("Nothing changed: the file already reads like newText.");
	const small = countOf(edits.map(({ oldText, newText }) => oldText + newText).join(""), "\n") < MAX_DIFF_LINES;
	const diff = small &&
		stats.size < MAX_DIFF_BYTES && {
			...generateDiffString(document.text, after.text),
			patch: generateUnifiedPatch(name, document.text, after.text),
		};
	await save(call, bytes, stats);

	// An edit proves that the model knows the text that it names, and no more.
	const last = seen.get(target);
	if (last?.digest === digest)
		return resultOf("Edited.", { ...diff, seen: seen.note({ ...last, digest: after.digest }) });
	return resultOf(last ? "Edited. Other parts have changed since you read it." : "Edited.", { ...diff });
}
