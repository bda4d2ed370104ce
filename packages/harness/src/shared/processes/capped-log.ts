/** The characters that are kept of each end of a program's output. */
const LOG_END = 4_000_000;

const TELLING = /error|fail|fatal|panic|exception|traceback|not ok/gi;
const MOST_TELLING_LINES = 200;
const LONGEST_LINE = 400;

/** A program's output in bounded memory: its start, its end, and from between them the lines that tell of a failure. */
export class CappedLog {
	private readonly end: number;
	private head = "";
	private readonly tail: string[] = [];
	private tailLength = 0;
	private readonly telling = new Set<string>();
	/** The unfinished last line of what was left out. */
	private partial = "";
	/** How many characters were left out. */
	dropped = 0;

	constructor(end = LOG_END) {
		this.end = end;
	}

	add(text: string): void {
		const rest = text.slice(this.end - this.head.length);
		this.head += text.slice(0, text.length - rest.length);
		if (!rest) return;
		// Small writes are joined, so that the list stays short.
		const last = this.tail.length - 1;
		if (this.tail[last]?.length < this.end / 100) this.tail[last] += rest;
		else this.tail.push(rest);
		this.tailLength += rest.length;
		while (this.tailLength - this.tail[0].length >= this.end) this.drop(this.tail.shift() ?? "");
	}

	private drop(chunk: string): void {
		if (this.dropped === 0) this.partial = lastLine(this.head);
		this.tailLength -= chunk.length;
		this.dropped += chunk.length;
		const text = this.partial + chunk;
		this.partial = lastLine(text);
		TELLING.lastIndex = 0;
		while (this.telling.size < MOST_TELLING_LINES) {
			const at = TELLING.exec(text)?.index;
			const end = at === undefined ? -1 : text.indexOf("\n", at);
			if (at === undefined || end < 0) return;
			const start = Math.max(text.lastIndexOf("\n", at) + 1, at - LONGEST_LINE / 2);
			this.telling.add(text.slice(start, Math.min(end, start + LONGEST_LINE)));
			TELLING.lastIndex = end;
		}
	}

	toString(): string {
		if (this.dropped === 0) return this.head + this.tail.join("");
		const gap = `[${this.dropped.toLocaleString("en")} characters of output were not kept]`;
		return [this.head, gap, ...this.telling, this.partial + this.tail.join("")].join("\n");
	}
}

const lastLine = (text: string): string => text.slice(text.lastIndexOf("\n") + 1).slice(-LONGEST_LINE);
