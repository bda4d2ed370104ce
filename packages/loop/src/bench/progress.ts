import { seconds } from "../run/summary.ts";
import { type Cell, type CellResult, cellName } from "./results.ts";

const WIDTH = 24;

/** A line for each cell on stderr, and under them, in a terminal, a bar. */
export function startProgress(total: number, doneBefore: number) {
	const started = performance.now();
	let done = doneBefore;

	function bar(): string {
		const filled = Math.floor((WIDTH * done) / total);
		const pace = (performance.now() - started) / (done - doneBefore);
		const left =
			done > doneBefore && done < total ? `, about ${Math.ceil((pace * (total - done)) / 60_000)} min left` : "";
		return `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${done}/${total}${left}`;
	}

	function print(line: string, below = bar()): void {
		process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}${below}` : line);
	}

	print(doneBefore > 0 ? `${doneBefore} of ${total} cells have a result already.\n` : "");
	return {
		finished(cell: Cell, { passed, durationMs }: CellResult): void {
			print(`[${++done}/${total}] ${passed ? "pass" : "FAIL"}  ${cellName(cell)}  ${seconds(durationMs)}\n`);
		},
		note: (text: string): void => print(`${text}\n`),
		close: (): void => print("", ""),
	};
}
