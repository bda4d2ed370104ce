import { basename, dirname, relative, resolve } from "node:path";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Feature } from "../shared/harness.ts";
import { callsOf, isAssistant, isDone, isRecord } from "../shared/messages.ts";
import { canChange } from "../shared/tools.ts";
import { checkCommand } from "./shell.ts";

const SKILLS = ["editorial-web", "immersive-web"];

function loadsSkill(entry: SessionEntry): boolean {
	if ((entry.type !== "custom" && entry.type !== "custom_message") || entry.customType !== "lpi.skill") return false;
	const skill = entry.type === "custom" ? entry.data : entry.details;
	return isRecord(skill) && SKILLS.includes(String(skill.name));
}

const callsIn = (entry: SessionEntry) =>
	entry.type === "message" && isAssistant(entry.message) ? callsOf(entry.message) : [];

/**
 * Makes `lpi site check` a gate once the session has a site. That is worked out from the session whenever a run
 * would end, so the gate holds after `--continue`, and goes when the site does.
 */
export const sites: Feature = (lpi) => {
	// A subagent's site is judged with the rest of the work, in its parent.
	const judge = lpi.parent ?? lpi;
	let offered = new Set<string>();

	/** Each gate is added once, so that `/gate clear` has the last word. */
	function gate(folders: string[]): void {
		const wanted = new Set(folders.map((folder) => checkCommand(relative(judge.cwd, folder))));
		for (const command of offered.difference(wanted)) judge.gates.delete(command);
		for (const command of wanted.difference(offered)) judge.gates.add(command);
		offered = wanted;
	}

	lpi.run.review(async (reply, { sessionManager }) => {
		if (!isDone(reply)) return;
		const entries = sessionManager.getBranch();
		const calls = entries.flatMap(callsIn);
		const acted = [...new Set(calls.map(({ name }) => name))].some((name) => canChange(lpi.pi, name));
		// The check runs the project's build, which an untrusted project may not bring about by itself.
		const hasSkill = entries.some(loadsSkill) && (lpi.trusted || acted);
		if (!hasSkill && calls.length === 0) return;

		const { sitesMadeIn, sitesOfProject } = await import("./find.ts");
		const made = sitesMadeIn(sessionManager.getSessionId());
		const written = calls
			.filter(({ name, arguments: args }) => name !== "read" && basename(String(args.path)) === "index.html")
			.map(({ arguments: args }) => dirname(resolve(lpi.cwd, String(args.path))));
		gate(made.length === 0 && hasSkill ? sitesOfProject(lpi.cwd, written) : made);
		if (made.length === 0) return;

		const { sampleNote } = await import("./sample.ts");
		const note = made.map(sampleNote).find(Boolean);
		if (!note) return;
		// With no brief behind it the objection lapses, since the user may have asked for the bare starter.
		const otherwise = hasSkill
			? { ending: "checks-failed" as const, reason: `The site is not finished: ${note}` }
			: undefined;
		return { kind: "sample-text", limit: 2, notice: note, say: `${note} Rewrite it for this site.`, otherwise };
	});
};
