import { shellWord } from "../shared/processes/shell-word.ts";

const asFolder = (folder: string) => shellWord(folder.startsWith("-") ? `./${folder}` : folder);
const isHere = (folder: string) => folder === "" || folder === ".";

export const checkCommand = (folder: string): string =>
	isHere(folder) ? "lpi site check" : `lpi site check ${asFolder(folder)}`;

export const inFolder = (folder: string, command: string): string =>
	isHere(folder) ? command : `(cd ${asFolder(folder)} && ${command})`;
