import { commandOfCall } from "../shared/commands/call.ts";
import type { Feature, Harness } from "../shared/harness.ts";
import { isDone } from "../shared/messages.ts";
import { sharedWithSubagents } from "../shared/root.ts";
import { changedFiles } from "../shared/snapshots/prompt.ts";
import { testCommand } from "./test-command.ts";

/** The last thing that the model or a subagent did to the project, if that was an edit or a command. */
const lastActOf = sharedWithSubagents((): { act?: "edit" | { line: string; cwd: string } } => ({}));

const WRITES = /^(>|sed|tee|mv|cp|rm|touch|patch)$/;
const FEEDS = /^(cat|echo|printf|cd|mkdir|chmod|find|xargs|<)$/;

/** True for a command line that writes files and does nothing else, as `cat > a.js <<END` does. */
async function onlyEdits({ line, cwd }: { line: string; cwd: string }): Promise<boolean> {
	const { readCommandLine } = await import("../shared/commands/index.ts");
	const others = readCommandLine(line, cwd).calls.filter(({ program }) => !FEEDS.test(program));
	return others.length > 0 && others.every(({ program }) => WRITES.test(program));
}

async function isUntested(lpi: Harness): Promise<boolean> {
	const { act } = lastActOf(lpi);
	if (!act || (act !== "edit" && !(await onlyEdits(act)))) return false;
	return (await changedFiles(lpi))?.length !== 0;
}

/** With no gate set, reminds a model that changed files and ran nothing since of the project's tests, once. */
export const testReminder: Feature = (lpi) => {
	const last = lastActOf(lpi);
	lpi.pi.on("tool_result", ({ toolName, input, isError }, ctx) => {
		const command = commandOfCall(toolName, input, ctx.cwd);
		if (command || toolName === "browser_check") last.act = command;
		else if (/^(edit|write)$/.test(toolName) && !isError) last.act = "edit";
	});
	if (lpi.parent) return;

	lpi.pi.on("before_agent_start", () => {
		last.act = undefined;
	});
	lpi.run.review(async (reply) => {
		if (!last.act || !isDone(reply) || lpi.gates.size > 0 || !lpi.pi.getActiveTools().includes("bash")) return;
		const command = testCommand(lpi.cwd);
		if (!command || !(await isUntested(lpi))) return;
		return {
			kind: "gate.reminder",
			limit: 1,
			reply: "answer",
			say: `You changed files and have run nothing since. Run \`${command}\` and fix what your change broke.`,
			notice: `Files changed and nothing was run; reminded the model of \`${command}\`.`,
		};
	});
};
