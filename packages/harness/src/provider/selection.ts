import { basename } from "node:path";
import type { ThinkingLevel } from "@earendil-works/pi-agent-core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { sameServer } from "@lpi/models/servers/address";
import { whyNoModel } from "@lpi/models/servers/discover";
import type { Harness } from "../shared/harness.ts";
import { Failure } from "../shared/run/endings.ts";
import { type Catalog, type ModelName, sameModel } from "./catalog.ts";
import { API } from "./declared.ts";
import { FREE } from "./describe.ts";
import { NO_SERVER, namesLocalModel } from "./wishes.ts";

const STAND_IN = { provider: NO_SERVER, id: "none" };
const LEVEL_SUFFIX = /:(off|minimal|low|medium|high|xhigh|max)$/;

/** Gives pi a model to hold while there is no local one, so that it never falls back on a hosted key. */
export function addStandIn({ pi }: Harness, catalog: Catalog): ModelName {
	pi.registerProvider(NO_SERVER, {
		baseUrl: "http://localhost",
		api: API,
		apiKey: "none",
		models: [
			{
				...STAND_IN,
				name: "No model",
				reasoning: true,
				input: ["text"],
				cost: FREE,
				contextWindow: 32_768,
				maxTokens: 8192,
			},
		],
		streamSimple() {
			throw new Error(whyNoModel(catalog.found));
		},
	});
	return STAND_IN;
}

/** The local model that `--model` means, where pi's search across all providers may have found another. */
function named(lpi: Harness, catalog: Catalog, current: ModelName | undefined): ModelName | undefined {
	const { provider, model: text = "" } = lpi.args;
	const pattern = text.replace(LEVEL_SUFFIX, "").toLowerCase();
	const entries = catalog.entries.filter((entry) => !provider || entry.provider === provider);
	const ranked = entries.sort((one, other) => +other.model.loaded - +one.model.loaded);
	const exact = ranked.find(({ id }) => [pattern, `${pattern}:latest`].includes(id.toLowerCase()));
	const wantsLocal = namesLocalModel(lpi, catalog.declared);
	const partial = ranked.find(({ id, model }) => !model.cloud && id.toLowerCase().includes(pattern));
	const isOurs = entries.some((entry) => entry.provider === current?.provider);
	const resolved = catalog.find(current);
	// pi settles for a part of a name, and a prompt goes to the cloud only by a whole one.
	const allowed = resolved && (!resolved.model.cloud || pattern.endsWith(resolved.id.toLowerCase()));
	// "llama" means the llama3.2 on this machine, but "opus" does not mean Qwen3.5-Opus-Distill.
	const opensName =
		basename(partial?.id ?? "")
			.toLowerCase()
			.startsWith(pattern) && current?.id !== pattern;
	const local =
		exact ?? (wantsLocal || isOurs || opensName ? (partial ?? (allowed ? resolved : undefined)) : undefined);
	if (local) return local;
	const isDeclared = catalog.declared.some(({ id: provider, models }) =>
		models.some(({ id }) => sameModel(current, { provider, id })),
	);
	if (!isOurs && (!wantsLocal || isDeclared)) return current;
	const ids = catalog.entries.slice(0, 8).map(({ id }) => id);
	if (ids.length === 0) throw new Failure("error", whyNoModel(catalog.found));
	throw new Failure(
		"usage",
		`No local model matches "${text}". There are: ${ids.join(", ")}. Name a hosted one as provider/model.`,
	);
}

/** The model that was chosen in the session itself, before it was resumed or since it began. */
function sessionsModel(ctx: ExtensionContext): ModelName | undefined {
	const branch = ctx.sessionManager.getBranch();
	const changes = branch.filter((entry) => entry.type === "model_change");
	const last = changes.at(-1);
	const hasHistory = changes.length > 1 || branch.some(({ type }) => type === "message");
	return hasHistory && last && last.provider !== NO_SERVER ? { provider: last.provider, id: last.modelId } : undefined;
}

function savedModel({ pi }: Harness): ModelName | undefined {
	const { defaultProvider: provider, defaultModel: id } = pi.getSettings();
	return provider && id ? { provider, id } : undefined;
}

/** Whether the user chose the current model. Otherwise pi took it because it has a key. */
function isUsersChoice(lpi: Harness, catalog: Catalog, ctx: ExtensionContext): boolean {
	const { model } = ctx;
	if (model?.provider === NO_SERVER || lpi.flags.gguf || (lpi.flags.server && !catalog.find(model))) return false;
	const chosen = [savedModel(lpi), sessionsModel(ctx), ...ctx.scopedModels.map((scoped) => scoped.model)];
	return chosen.some((name) => sameModel(name, model));
}

function reportSubstitute(lpi: Harness, ctx: ExtensionContext, { provider, id }: ModelName): void {
	const gone = sessionsModel(ctx) ?? savedModel(lpi);
	if (!gone || lpi.flags.server || lpi.flags.gguf || sameModel(gone, { provider, id })) return;
	lpi.notice("model", `${gone.provider}/${gone.id} is not available; using ${provider}/${id}.`);
}

/** pi's own llama.cpp provider may have the same model, which lpi then drives in its place. */
const twinOf = (catalog: Catalog, { model }: ExtensionContext) =>
	catalog.entries.find(
		({ id, server }) => model?.provider === "llama.cpp" && id === model.id && sameServer(model.baseUrl, server.url),
	);

export async function switchTo({ pi, args }: Harness, ctx: ExtensionContext, name: ModelName): Promise<void> {
	const model = ctx.modelRegistry.find(name.provider, name.id);
	if (!model || sameModel(ctx.model, name)) return;
	await pi.setModel(model);
	// Setting a model resets the level.
	const level = args.thinking ?? (LEVEL_SUFFIX.exec(args.model ?? "")?.[1] as ThinkingLevel | undefined);
	if (level) pi.setThinkingLevel(level);
}

/** Gives the session the model that the user chose, or else the discovered one. Throws a `Failure` if there is none. */
export async function select(lpi: Harness, catalog: Catalog, ctx: ExtensionContext, byFlags: boolean): Promise<void> {
	try {
		let choice: ModelName | undefined = catalog.favourite;
		if (byFlags && lpi.args.model) choice = twinOf(catalog, ctx) ?? named(lpi, catalog, ctx.model);
		else if (isUsersChoice(lpi, catalog, ctx)) choice = twinOf(catalog, ctx) ?? ctx.model;
		else if (choice) reportSubstitute(lpi, ctx, choice);
		if (!choice) throw new Failure("error", whyNoModel(catalog.found));
		await switchTo(lpi, ctx, choice);
	} catch (error) {
		await switchTo(lpi, ctx, addStandIn(lpi, catalog));
		throw error;
	}
}
