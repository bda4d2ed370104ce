import { join } from "node:path";
import type { Choice } from "@lpi/models/servers/choose";
import { type Agent, bareAgent, lpiAgent } from "../run/agent.ts";
import type { Task } from "./tasks.ts";

interface Setting {
	target: Choice;
	task: Task;
	env: NodeJS.ProcessEnv & { HOME: string };
	/** Stock pi's program. */
	pi: string;
}

const lpi = ({ target: { server, model }, env }: Setting): Agent =>
	lpiAgent({ server: server.url, model: model.id }, process.execPath, env);

const withoutHarness = ({ target, env }: Setting, program: string): Agent =>
	bareAgent(target, join(env.HOME, ".pi/agent"), program, env);

/** The agents that can be compared. All get the same prompt, and the gate is the check that the grounding names. */
export const AGENTS = {
	pi: { title: "stock pi", start: (setting) => withoutHarness(setting, setting.pi) },
	bare: { title: "lpi without the harness", start: (setting) => withoutHarness(setting, process.execPath) },
	lpi: { title: "lpi", start: lpi },
	"lpi-gate": {
		title: "lpi --gate",
		start(setting) {
			const agent = lpi(setting);
			return { ...agent, args: [...agent.args, `--gate=${setting.task.check}`] };
		},
	},
} satisfies Record<string, { title: string; start(setting: Setting): Agent }>;

export type AgentName = keyof typeof AGENTS;
