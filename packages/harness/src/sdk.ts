import { resolve } from "node:path";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { harness } from "./index.ts";
import type { Flags } from "./shared/flags.ts";
import { textOf } from "./shared/messages.ts";
import { EXIT_CODES, type Outcome } from "./shared/run/endings.ts";
import type { RunEnd } from "./shared/run/run.ts";
import { closeSession, type SessionOptions, startSession } from "./shared/session.ts";
import { isTrusted } from "./shared/settings/load.ts";

export interface LpiSessionOptions extends SessionOptions {
	cwd?: string;
	/** What lpi's command-line flags set: `server`, `gates`, `maxTurns` and so on. */
	flags?: Partial<Flags>;
	/** As `--approve` or `--no-approve`. Default: the decision that the user saved. */
	trustProject?: boolean;
}

export interface LpiSession {
	session: AgentSession;
	/** Runs a prompt to its end. */
	run(prompt: string): Promise<Outcome & { exitCode: number; answer: string }>;
	close(): Promise<void>;
}

/** An `AgentSession` with the whole harness in it, on the model that lpi itself would choose. */
export async function createLpiSession({
	cwd: folder = ".",
	flags,
	trustProject,
	...options
}: LpiSessionOptions = {}): Promise<LpiSession> {
	const cwd = resolve(folder);
	const ends: RunEnd[] = [];
	const args = { projectTrustOverride: trustProject, provider: options.model?.provider, model: options.model?.id };
	const extension = harness({ cwd, flags, args, onEnd: (end) => void ends.push(end) });
	const session = await startSession(extension, cwd, isTrusted(cwd, trustProject), options);
	return {
		session,
		async run(prompt) {
			await session.prompt(prompt);
			// A slash command may finish without a run.
			const { ending, reason, earlierAnswers, reply }: RunEnd = ends.splice(0).at(-1) ?? {
				ending: "finished",
				earlierAnswers: [],
			};
			const answer = [...earlierAnswers, textOf(reply?.content ?? "")].join("\n\n").trim();
			return { ending, reason, exitCode: EXIT_CODES[ending], answer };
		},
		close: () => closeSession(session),
	};
}
