import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Static, type TObject, Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { onRestore, store } from "../shared/session-state.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { added, lineOf, marked, STATUSES, type Todo } from "./list.ts";

const TODOS = "lpi.todos";
const Id = Type.Object({ id: Type.Integer() });
const Written = Type.Object({
	todos: Type.Array(Type.Object({ text: Type.String(), status: Type.Optional(Type.Enum(STATUSES)) })),
});

/** A list of steps that the model keeps, shown above the editor and kept over compaction and resume. */
export const todos: Feature = (lpi) => {
	let list: Todo[] = [];
	const text = () => list.map(lineOf).join("\n");

	function show(ctx: ExtensionContext): void {
		if (lpi.parent) return;
		const open = list.filter(({ status }) => status !== "done");
		const heading = `Todo: ${list.length - open.length} of ${list.length} done`;
		ctx.ui.setWidget(TODOS, open.length > 0 ? [heading, ...open.map(lineOf)] : undefined);
	}

	function tool<Params extends TObject>(
		name: string,
		index: string,
		description: string,
		parameters: Params,
		change: (args: Static<Params>) => Todo[],
	) {
		addTool(lpi, {
			name,
			index,
			description,
			parameters,
			annotations: { readOnlyHint: true },
			async execute(_id, args, _signal, _onUpdate, ctx) {
				list = change(args);
				store(lpi.pi, TODOS, list);
				show(ctx);
				return textResult(text() || "The list is empty.");
			},
		});
	}

	tool("todo_add", "todo_add(text)", "Add steps, one a line.", Type.Object({ text: Type.String() }), (args) =>
		added(list, args.text.split("\n")),
	);
	tool("todo_done", "todo_done(id)", "Mark a step as done.", Id, ({ id }) => marked(list, id, "done"));
	tool("todo_remove", "", "Remove a step.", Id, ({ id }) => marked(list, id, undefined));
	tool("todo_list", "", "Show the steps.", Type.Object({}), () => list);
	tool("todo_write", "", "Replace the whole list with {text, status} items.", Written, (args) =>
		args.todos.map(({ text, status = "pending" }, index) => ({ id: index + 1, text, status })),
	);

	onRestore<Todo[]>(lpi.pi, TODOS, (stored = [], ctx) => {
		list = stored;
		show(ctx);
	});
	lpi.carried.set("Todo list", () => text() || undefined);
};
