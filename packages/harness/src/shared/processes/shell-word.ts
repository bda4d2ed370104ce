/** A word as the shell must get it to take it literally. */
export const shellWord = (word: string): string =>
	/^[\w./:@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
