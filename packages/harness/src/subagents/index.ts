import { Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { messageOf } from "../shared/run/endings.ts";
import { addTool, textResult } from "../shared/tools.ts";
import { agentFiles, chooseAgent } from "./agents.ts";

const parameters = Type.Object({
	prompt: Type.String({ minLength: 1, description: "The whole task; the subagent sees nothing else" }),
	more: Type.Optional(Type.Array(Type.String({ minLength: 1 }), { description: "Further, independent tasks" })),
	agent: Type.Optional(Type.String()),
	model: Type.Optional(Type.String()),
});

/** `task` and `delegate`: a piece of work in a context of its own, of which only the answer comes back. */
export const subagents: Feature = (lpi) => {
	if (lpi.parent) return;
	const names = [...agentFiles(lpi).keys()];
	const ownAgents = names.some((name) => name !== "general" && name !== "explore");
	const index = names.length === 0 ? "" : `task(prompt${ownAgents ? `,agent=${names.join("|")}` : ""})`;

	for (const name of ["task", "delegate"]) {
		addTool(lpi, {
			name,
			index: name === "task" ? index : "",
			description: `Have a subagent do a task in a context of its own. Agents: ${names.join(", ")}.`,
			parameters,
			executionMode: "sequential",
			async execute(_id, args, signal, onUpdate, ctx) {
				const [{ runChild }, { chooseModel }, { default: limitTo }] = await Promise.all([
					import("./child.ts"),
					import("./model.ts"),
					import("p-limit"),
				]);
				const agent = chooseAgent(agentFiles(lpi), args.agent);
				const model = chooseModel(lpi, ctx, agent, args.model);
				let steps = 0;
				const onStep = (tool: string) => onUpdate?.(textResult(`${agent.name}, step ${++steps}: ${tool}`));
				const limit = limitTo(lpi.local.facts(model)?.slots ?? 1);
				const prompts = [args.prompt, ...(args.more ?? [])];
				const results = await Promise.allSettled(
					prompts.map((prompt) => limit(() => runChild(lpi, ctx, { agent, model, prompt, signal, onStep }))),
				);
				const texts = results.map((result) =>
					result.status === "fulfilled" ? result.value : messageOf(result.reason),
				);
				const text =
					texts.length === 1 ? texts[0] : texts.map((answer, at) => `## Task ${at + 1}\n${answer}`).join("\n\n");
				return { ...textResult(text), isError: results.some(({ status }) => status === "rejected") };
			},
		});
	}
};
