export const STATUSES = ["pending", "in_progress", "done"] as const;

export interface Todo {
	id: number;
	text: string;
	status: (typeof STATUSES)[number];
}

const MARKS = { pending: "[ ]", in_progress: "[>]", done: "[x]" };

export const lineOf = ({ id, text, status }: Todo): string => `${MARKS[status]} ${id}. ${text}`;

/** Adds the texts that the list does not hold as open items yet, so that a repeated call adds nothing. */
export function added(todos: Todo[], texts: string[]): Todo[] {
	const open = new Set(todos.filter(({ status }) => status !== "done").map(({ text }) => text));
	const fresh = [...new Set(texts.map((text) => text.trim()))].filter((text) => text && !open.has(text));
	const lastId = todos.at(-1)?.id ?? 0;
	return [...todos, ...fresh.map((text, index): Todo => ({ id: lastId + index + 1, text, status: "pending" }))];
}

/** The list with one item's status changed, or without that item if `status` is undefined. */
export function marked(todos: Todo[], id: number, status: Todo["status"] | undefined): Todo[] {
	if (!todos.some((todo) => todo.id === id))
		throw new Error([`There is no todo ${id}.`, ...todos.map(lineOf)].join("\n"));
	return todos.flatMap((todo) => (todo.id !== id ? [todo] : status ? [{ ...todo, status }] : []));
}
