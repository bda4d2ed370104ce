import {
	createEditToolDefinition,
	createReadToolDefinition,
	createWriteToolDefinition,
	type ExtensionContext,
	type ToolDefinition,
	withFileMutationQueue,
} from "@earendil-works/pi-coding-agent";
import { type TSchema, Type } from "typebox";
import { rewrittenTexts } from "../shared/disk/rewritten.ts";
import { toolTarget } from "../shared/disk/tool-paths.ts";
import type { Feature } from "../shared/harness.ts";
import type { FileCall } from "./call.ts";
import { trackSeen } from "./seen.ts";

/** One of pi's tools without what it adds to the prompt. Its renderers ignore the details that they do not know. */
const lean = <Params extends TSchema, Details, State>(tool: ToolDefinition<Params, Details, State>) => ({
	...(tool as ToolDefinition<Params, unknown, State>),
	promptSnippet: undefined,
	promptGuidelines: undefined,
	outputSchema: undefined,
});

/** pi's `read`, `edit` and `write`, with its arguments and renderers, made safe for any file and sized to the window. */
export const files: Feature = (lpi) => {
	const { pi, cwd } = lpi;
	const seen = trackSeen(pi);
	const path = Type.String();

	/** Calls on one file run one at a time, in the order in which the model made them. */
	function onFile<Result>(name: string, ctx: ExtensionContext, work: (call: FileCall) => Promise<Result>) {
		const target = toolTarget(name, ctx.cwd);
		return withFileMutationQueue(target, () =>
			work({ name, target, ctx, seen, room: lpi.room, rewritten: rewrittenTexts(lpi).get(target) }),
		);
	}

	pi.registerTool({
		...lean(createReadToolDefinition(cwd)),
		description: "Read a file or image. offset and limit are lines.",
		parameters: Type.Object({ path, offset: Type.Optional(Type.Number()), limit: Type.Optional(Type.Number()) }),
		execute: (_id, args, _signal, _onUpdate, ctx) =>
			onFile(args.path, ctx, async (call) => (await import("./read.ts")).read(call, args)),
	});
	pi.registerTool({
		...lean(createEditToolDefinition(cwd)),
		description: "Replace text in a file. Each oldText must occur once.",
		parameters: Type.Object({
			path,
			edits: Type.Array(Type.Object({ oldText: Type.String(), newText: Type.String() })),
		}),
		execute: (_id, args, _signal, _onUpdate, ctx) =>
			onFile(args.path, ctx, async (call) => (await import("./edit.ts")).edit(call, args.edits)),
	});
	pi.registerTool({
		...lean(createWriteToolDefinition(cwd)),
		description: "Create or replace a whole file.",
		parameters: Type.Object({ path, content: Type.String() }),
		execute: (_id, args, _signal, _onUpdate, ctx) =>
			onFile(args.path, ctx, async (call) => (await import("./write.ts")).write(call, args.content)),
	});
};
