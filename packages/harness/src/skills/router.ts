import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../shared/harness.ts";
import { textOf } from "../shared/messages.ts";
import type { Listed } from "./catalog.ts";
import { type Library, loadedIn, SKILL, type SkillDetails } from "./library.ts";
import { pathsInBlocks } from "./text.ts";
import { isTriggered, sentencesOf } from "./triggers.ts";

/** Appends to a request the skills whose triggers it matches, each once a session. */
export function router(lpi: Harness, library: Library): void {
	const { pi } = lpi;

	function activateAll(paths: string[]): Listed[] {
		const skills = [...new Set(paths)].flatMap((path) => library.find(({ filePath }) => filePath === path) ?? []);
		for (const skill of skills) library.activate(skill);
		return skills;
	}

	function route(request: string, ctx: ExtensionContext): { skill: Listed; text: string }[] {
		// A subagent's prompt is the model's wording, not the user's.
		if (lpi.parent) return [];
		const loaded = [...loadedIn(ctx.sessionManager.getBranch()), ...pathsInBlocks(request)];
		activateAll(loaded);
		const sentences = sentencesOf(request);
		const matched = library.skills.filter(
			({ filePath }) => !loaded.includes(filePath) && isTriggered(sentences, library.file(filePath)),
		);
		return matched.map((skill) => {
			library.activate(skill);
			if (ctx.mode !== "print") lpi.notice("skill", `Loaded the ${skill.name} skill.`);
			return { skill, text: library.present(skill, Math.floor(lpi.room.window(ctx) / 3 / matched.length)) };
		});
	}

	pi.on("before_agent_start", (event, ctx) => {
		if (event.messageType !== "user") return;
		for (const { skill, text } of route(event.prompt, ctx)) {
			const details: SkillDetails = { name: skill.name, path: skill.filePath };
			pi.sendMessage({ customType: SKILL, content: text, display: false, details }, { deliverAs: "nextTurn" });
		}
	});
	// A request typed while the model works starts no run, so its skills go into its own text: first, where pi folds them.
	pi.on("input", ({ text, streamingBehavior }, ctx) => {
		const routed = streamingBehavior && !text.startsWith("/") ? route(text, ctx) : [];
		if (routed.length > 0) return { action: "transform", text: [...routed.map((one) => one.text), text].join("\n\n") };
	});
	pi.on("message_end", ({ message }) => {
		if (message.role !== "user") return;
		for (const { name, filePath } of activateAll(pathsInBlocks(textOf(message.content)))) {
			pi.appendEntry<SkillDetails>(SKILL, { name, path: filePath, typed: true });
		}
	});
}
