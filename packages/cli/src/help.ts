import { FLAGS } from "@lpi/harness/shared/flags";
import { COMMANDS } from "./commands.ts";

const row = (left: string, help: string) => `  ${left.padEnd(22)}${help}`;

export const HELP = `lpi - the pi coding agent, made for local models

Usage:
${row("lpi", "Open the TUI on the local model server that is running")}
${row('lpi -p "task"', "Do the task, print the answer and exit")}

Commands (each has --help):
${COMMANDS.map(({ name, help }) => row(`lpi ${name}`, help)).join("\n")}

Options:
${FLAGS.map(({ name, value = "", help }) => row(`--${name} ${value}`, help)).join("\n")}

Exit codes: 0 finished, 1 server or model error, 2 usage, 3 checks failed, 4 stuck or out of budget.

lpi also takes all of pi's commands and options:
`;
