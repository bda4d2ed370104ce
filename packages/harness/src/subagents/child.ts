import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import { NOTICE, type Notice } from "../shared/run/report.ts";
import type { RunEnd } from "../shared/run/run.ts";
import { closeSession, startSession } from "../shared/session.ts";
import { GATEWAY } from "../shared/tools.ts";
import type { Agent } from "./agents.ts";

export interface Assignment {
	agent: Agent;
	model: Model<Api>;
	prompt: string;
	signal?: AbortSignal;
	onStep(tool: string): void;
}

/** The parent's tools, narrowed by the agent's file, in reverse order. */
function toolsFor(lpi: Harness, { tools }: Agent): string[] {
	const needsGateway = tools?.some((name) => lpi.indexed.has(name));
	const allowed = (name: string) => !tools || tools.includes(name) || (name === GATEWAY && needsGateway);
	const active = lpi.pi.getActiveTools();
	// pi keeps these off by default. They can do nothing that bash cannot.
	const searchers = active.includes("bash") ? ["grep", "find", "ls"].filter((name) => tools?.includes(name)) : [];
	// Some templates put the tools before the system prompt, and a shared start would evict the parent's cache.
	return [...new Set([...active.filter(allowed), ...searchers])].reverse();
}

/** The child may ask the user, but the status line and the widgets stay the parent's. */
const dialogsOf = (ui: ExtensionUIContext): ExtensionUIContext => ({
	...ui,
	setStatus() {},
	setWidget() {},
	setFooter() {},
	setHeader() {},
	setTitle() {},
});

/** The check of a subagent's result: only a whole answer of a finished run counts. */
function answerOf(end: RunEnd | undefined): string {
	const answer = [...(end?.earlierAnswers ?? []), textOf(end?.reply?.content ?? "")].join("\n\n").trim();
	if (end?.ending !== "finished")
		throw new Error(`The subagent did not finish: ${end?.reason ?? "it never started."} It may have changed files.`);
	if (!answer) throw new Error("The subagent gave no answer. It may have changed files.");
	return answer;
}

/** Runs one prompt in a session of its own, with the same harness, settings and extensions as the parent's. */
export async function runChild(
	lpi: Harness,
	ctx: ExtensionContext,
	{ agent, model, prompt, signal, onStep }: Assignment,
): Promise<string> {
	const ends: RunEnd[] = [];
	const harness = lpi.spawn({
		cwd: lpi.cwd,
		parent: lpi,
		args: { ...lpi.args, provider: model.provider, model: model.id },
		flags: { ...lpi.flags, gates: [], timeout: undefined, maxTurns: agent.maxturns ?? lpi.settings.subagentTurns },
		onEnd: (end) => void ends.push(end),
	});
	const { noExtensions, extensions, noSkills, skills, noContextFiles } = lpi.args;
	const session = await startSession(harness, lpi.cwd, lpi.trusted, {
		model,
		thinkingLevel: agent.thinking ?? lpi.pi.getThinkingLevel(),
		tools: toolsFor(lpi, agent),
		ui: ctx.hasUI ? dialogsOf(ctx.ui) : undefined,
		resources: {
			systemPromptOverride: () => `Subagent ${agent.name}. ${agent.prompt}`,
			noExtensions,
			additionalExtensionPaths: extensions,
			noSkills,
			additionalSkillPaths: skills,
			noContextFiles,
			noThemes: true,
			noPromptTemplates: true,
		},
	});
	const abort = () => void session.abort();
	session.subscribe((event) => {
		// An abort that comes while the prompt is being prepared finds no run to end.
		if (event.type === "agent_start" && signal?.aborted) abort();
		if (event.type === "tool_execution_start") onStep(event.toolName);
		if (event.type !== "entry_appended" || event.entry.type !== "custom" || event.entry.customType !== NOTICE) return;
		const { kind, text } = event.entry.data as Notice;
		lpi.notice(kind, `Subagent: ${text}`);
	});
	signal?.addEventListener("abort", abort);
	try {
		signal?.throwIfAborted();
		await session.prompt(prompt, { expandPromptTemplates: false, source: "extension" });
		return answerOf(ends.at(-1));
	} finally {
		signal?.removeEventListener("abort", abort);
		for (const entry of session.sessionManager.getEntries()) {
			if (entry.type !== "message" || entry.message.role !== "assistant") continue;
			lpi.pi.appendUsage({ kind: "subagent", provider: model.provider, model: model.id, usage: entry.message.usage });
		}
		await closeSession(session);
	}
}
