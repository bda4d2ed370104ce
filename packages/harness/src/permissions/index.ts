import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { commandOfCall } from "../shared/commands/call.ts";
import { toolTarget } from "../shared/disk/tool-paths.ts";
import type { Feature, Harness } from "../shared/harness.ts";
import { sharedWithSubagents } from "../shared/root.ts";
import { messageOf } from "../shared/run/endings.ts";
import type { Concern } from "./decide.ts";
import * as texts from "./texts.ts";

const FILE_TOOLS: Record<string, "read" | "write" | undefined> = {
	read: "read",
	grep: "read",
	browser_check: "read",
	write: "write",
	edit: "write",
};
const MOST_REASONS = 3;

/** The terminal shows one question at a time, whichever subagent has it. */
const questionsOf = sharedWithSubagents(() => ({ last: Promise.resolve(false) }));

function confirm(lpi: Harness, ctx: ExtensionContext, subject: string, why: string): Promise<boolean> {
	const questions = questionsOf(lpi);
	const ask = async () =>
		!ctx.signal?.aborted && ctx.ui.confirm(`Allow this? It ${why}.`, subject, { signal: ctx.signal });
	questions.last = questions.last.then(ask, ask);
	return questions.last;
}

/** Allows, asks about or blocks each command and file access before it runs. */
export const permissions: Feature = (lpi) => {
	const user = lpi.parent ?? lpi;

	async function judges() {
		const [decide, { placesOf }] = await Promise.all([import("./decide.ts"), import("./paths.ts")]);
		return { ...decide, policy: { rules: user.settings.permissions, places: placesOf(user.cwd) } };
	}

	lpi.mayRead = async (path) => {
		const { judgeEffect, policy } = await judges();
		return judgeEffect({ action: "read", path }, policy).length === 0;
	};

	lpi.pi.on("session_start", async () => {
		const rules = Object.values(lpi.settings.permissions).flat();
		if (rules.length === 0) return;
		const { ruleFault } = await import("./rules.ts");
		const bad = rules.find(ruleFault);
		if (bad) lpi.refuse("usage", `lpi.json: the permission rule "${bad}" can never match: ${ruleFault(bad)}.`);
	});

	lpi.pi.on("tool_call", async ({ toolName, input }, ctx) => {
		const args: Record<string, unknown> = input;
		const command = commandOfCall(toolName, args, ctx.cwd);
		const action = FILE_TOOLS[toolName];
		const path = [args.path, args.url].find(
			(value): value is string => typeof value === "string" && !/^https?:/i.test(value),
		);
		if (!command && !(action && path)) return;

		let concerns: Concern[] = [];
		try {
			const { judgeCommand, judgeEffect, policy } = await judges();
			if (command) concerns = judgeCommand(command.line, command.cwd, policy);
			else if (action && path) concerns = judgeEffect({ action, path: toolTarget(path, ctx.cwd) }, policy);
		} catch (error) {
			concerns = [{ level: "ask", why: `cannot be checked (${messageOf(error)})` }];
		}
		if (concerns.length === 0) return;

		const subject = command?.line ?? `${toolName} ${path}`;
		const block = concerns.find(({ level }) => level === "block");
		const reasons = [...new Set(concerns.map(({ why }) => why))];
		const more = reasons.length > MOST_REASONS ? `; and ${reasons.length - MOST_REASONS} more` : "";
		const why = block?.why ?? reasons.slice(0, MOST_REASONS).join("; ") + more;
		if (!block && ctx.hasUI) {
			return (await confirm(lpi, ctx, subject, why)) ? undefined : { block: true, reason: texts.declined(why) };
		}
		user.notice("denied", texts.deniedNotice(subject, why));
		return { block: true, reason: block ? texts.blocked(why) : texts.unattended(why) };
	});
};
