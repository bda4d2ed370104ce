/** A command or a prompt as a label: on one line, and cut after `most` characters. */
export const oneLine = (text: string, most: number): string =>
	text
		.trim()
		.replace(/\s+/g, " ")
		.replace(new RegExp(`^(.{${most}}).+`, "u"), "$1…");
