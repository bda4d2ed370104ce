import { createInterface } from "node:readline/promises";
import { Failure } from "../../shared/run/endings.ts";

/** Shows what would be fetched, and asks once for all of it. With nobody at the terminal, only `--yes` agrees. */
export async function consentTo(steps: string[], yes: boolean): Promise<boolean> {
	const plan = `No model server is running. lpi can start one if it may:\n${steps.map((step) => `  - ${step}`).join("\n")}`;
	if (!yes && !(process.stdin.isTTY && process.stderr.isTTY)) {
		throw new Failure("error", `${plan}\nAgree with --yes, or start a server and name it with --server.`);
	}
	console.error(plan);
	if (yes) return true;
	const terminal = createInterface({ input: process.stdin, output: process.stderr });
	// Ctrl-C and Ctrl-D reject the question.
	const answer = await terminal.question("Go ahead? [y/N] ").catch(() => "");
	terminal.close();
	return /^y(es)?$/i.test(answer.trim());
}
