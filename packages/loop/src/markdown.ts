/** The first row is the heading. */
export type Table = string[][];

/** Text that Markdown shows as it is, on one line. */
export const literal = (text: string): string => text.replace(/[\\|<>*_`[\]]/g, "\\$&").replace(/\s*\n\s*/g, " ");

export function markdownTable([heading, ...rows]: Table): string {
	const line = (cells: string[]) => `| ${cells.map(literal).join(" | ")} |`;
	return [line(heading), line(heading.map(() => "---")), ...rows.map(line)].join("\n");
}
