// Runs one task in the current folder, on whichever local server is up:
//   node packages/harness/examples/session.ts "Fix the failing test" "npm test"
import { createLpiSession } from "@lpi/harness/sdk";

const [task = "Say hello.", ...gates] = process.argv.slice(2);

const { session, run, close } = await createLpiSession({ flags: { gates } });
session.subscribe((event) => {
	if (event.type === "tool_execution_start") console.error(`> ${event.toolName}`);
});

const { answer, reason, exitCode } = await run(task);
await close();
console.log(answer);
if (reason) console.error(reason);
process.exitCode = exitCode;
