import { statSync } from "node:fs";
import { readText } from "../../shared/text.ts";

/** A tiny model cannot copy more than this without a slip, and would take minutes to. */
export const MAX_BYTES = 4000;

/** A file's text, which is empty if there is no file. Undefined for what is too large or is no UTF-8 text. */
export function smallText(target: string): string | undefined {
	try {
		const stats = statSync(target, { throwIfNoEntry: false });
		if (!stats) return "";
		const text = stats.isFile() && stats.size <= MAX_BYTES ? readText(target) : undefined;
		return text === undefined || /[\0\uFFFD]/.test(text) ? undefined : text;
	} catch {
		return undefined;
	}
}

/** A file that the model has set out to change for this prompt. */
export class Draft {
	readonly target: string;
	/** Its text before the model's calls, and after the last of them. */
	private before: string | undefined;
	private after: string | undefined;
	/** What the model's edits meant to replace. */
	replaced = "";
	/** How often the model was asked for the whole of it. */
	rewrites = 0;
	/** Whether it was written whole, and no check has run since that could speak against it. */
	settled = false;

	constructor(target: string) {
		this.target = target;
	}

	/** The text to start again from. A change that the model's file calls did not make is never taken back. */
	original(): string | undefined {
		const now = smallText(this.target);
		if (now !== this.after) this.before = this.after = now;
		return this.before;
	}

	/** Takes what the file holds now for the model's own work. */
	noteCall(): void {
		this.after = smallText(this.target);
	}

	get changed(): boolean {
		return this.original() !== this.after;
	}
}
