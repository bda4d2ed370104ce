import {
	type AgentSession,
	type CreateAgentSessionFromServicesOptions,
	type CreateAgentSessionServicesOptions,
	createAgentSessionFromServices,
	createAgentSessionServices,
	createEventBus,
	type ExtensionUIContext,
	getAgentDir,
	type InlineExtension,
	SessionManager,
	SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { Failure } from "./run/endings.ts";

/** Asked on pi's event bus by the installed package, which stands back if the session brings its own harness. */
export const HAS_HARNESS = "lpi:has-harness";

export interface SessionOptions extends Partial<Omit<CreateAgentSessionFromServicesOptions, "services">> {
	/** What pi's `DefaultResourceLoader` takes: more extensions, skills, templates or another system prompt. */
	resources?: CreateAgentSessionServicesOptions["resourceLoaderOptions"];
	/** Answers the harness's questions. Without it, whatever needs permission is denied. */
	ui?: ExtensionUIContext;
}

/** Starts an `AgentSession` with this harness. By default the session is kept in memory. */
export async function startSession(
	harness: InlineExtension,
	cwd: string,
	trusted: boolean,
	{ resources, ui, ...options }: SessionOptions,
): Promise<AgentSession> {
	const eventBus = resources?.eventBus ?? createEventBus();
	eventBus.on(HAS_HARNESS, (answer) => (answer as () => void)());
	const services = await createAgentSessionServices({
		cwd,
		settingsManager: SettingsManager.create(cwd, getAgentDir(), { projectTrusted: trusted }),
		resourceLoaderOptions: {
			...resources,
			eventBus,
			extensionFactories: [...(resources?.extensionFactories ?? []), harness],
		},
	});
	const [broken] = services.resourceLoader.getExtensions().errors;
	if (broken) throw new Failure("error", `${broken.path}: ${broken.error}`);
	const { session } = await createAgentSessionFromServices({
		sessionManager: SessionManager.inMemory(cwd),
		...options,
		services,
	});
	const errors: string[] = [];
	await session.bindExtensions({ uiContext: ui, onError: ({ error }) => errors.push(error) });
	if (errors.length === 0) return session;
	await closeSession(session);
	throw new Failure("error", errors[0]);
}

/** Ends a session, with its background jobs and its browser. */
export async function closeSession(session: AgentSession): Promise<void> {
	await session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" });
	session.dispose();
}
