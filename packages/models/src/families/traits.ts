import type { ServedModel } from "../servers/types.ts";
import type { Sampling } from "../servers/wire.ts";
import { FAMILIES, type Family, familyOf, type Traits } from "./table.ts";

const PLAIN: Traits = {
	thinking: "none",
	efforts: [],
	switchAtStart: false,
	keepReasoning: true,
	vision: false,
	systemRole: true,
	strictTurns: false,
	callsAsText: false,
	shortCallIds: false,
	oneCallPerTurn: false,
	harmony: false,
	templateArguments: {},
};

export const LEVELS = ["minimal", "low", "medium", "high", "xhigh", "max"] as const;

export interface Profile extends Traits {
	family?: Family;
	/** Nothing shows whether it thinks. It is sent the switch, since without that `--thinking` could do nothing. */
	unknownThinking: boolean;
}

function effortsIn(template: string, named: string[]): string[] {
	if (!template.includes("reasoning_effort")) return [];
	const checked = /effort\s+not\s+in\s*[([]([^)\]]*)/.exec(template)?.[1].match(/\w+/g);
	const known = LEVELS.filter((level) => checked?.includes(level));
	return [known, named, ["low", "medium", "high"]].find((efforts) => efforts.length > 0) ?? [];
}

function thinkingIn(template: string, named: Traits["thinking"]): Traits["thinking"] {
	if (template.includes("enable_thinking")) return "switch";
	const opening = template.slice(template.lastIndexOf("add_generation_prompt"));
	if (opening.includes("<think>") || template.includes("reasoning_effort")) return "always";
	// Templates of models that never think can still handle thoughts in the history.
	return named === "always" && /think/i.test(template) ? "always" : "none";
}

/** What a Jinja template shows of itself. */
function fromTemplate(template: string, named: Traits): Partial<Traits> {
	const strictTurns = /must alternate/i.test(template);
	return {
		thinking: thinkingIn(template, named.thinking),
		efforts: effortsIn(template, named.efforts),
		strictTurns,
		callsAsText: strictTurns && !template.includes("tool_calls"),
		shortCallIds: /length\s*!=\s*9/.test(template),
		oneCallPerTurn: template.includes("tool_calls[0]"),
		harmony: template.includes("<|channel|>analysis"),
		systemRole: !/system role not supported/i.test(template),
		templateArguments: template.includes("clear_thinking") ? { clear_thinking: false } : {},
	};
}

/** What a server's flags and labels say, where there is no template to read. */
function fromLabels({ thinks, tools }: ServedModel, named: Traits, guess: boolean): Partial<Traits> {
	const thinking = named.thinking === "none" && (thinks || guess) ? "switch" : named.thinking;
	return { thinking: thinks === false ? "none" : thinking, callsAsText: named.callsAsText && !tools };
}

/** A model's traits: its family's, then what the server shows, then the user's `overrides`. */
export function profileOf(model: ServedModel, overrides: Partial<Traits> & { family?: string } = {}): Profile {
	const family = FAMILIES.find(({ name }) => name === overrides.family) ?? familyOf(model);
	const named = { ...PLAIN, ...family };
	const names = `${model.id} ${model.origin}`;
	const unknownThinking = !family && !model.template && model.thinks === undefined && !overrides.thinking;
	const shown = model.template ? fromTemplate(model.template, named) : fromLabels(model, named, unknownThinking);
	const vision = model.vision ?? (named.vision || /[\d_.-]vl\b|vision|llava|pixtral/i.test(names));
	return { ...named, ...shown, vision, ...overrides, family, unknownThinking };
}

/** The nearest effort that the template takes; of two as near, the higher. */
export function effortFor(level: (typeof LEVELS)[number], efforts: string[]): string | undefined {
	const order: readonly string[] = LEVELS;
	const distance = (effort: string) => Math.abs(order.indexOf(effort) - order.indexOf(level) - 0.1);
	return efforts.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** For a server whose own default may be greedy decoding, which makes small models loop. */
const MILD = { temperature: 0.7 };

/** The maker's sampling, less the fields that the server has its own setting for. */
export function recommendedSampling({ ownSampling }: ServedModel, { family }: Profile, thinking: boolean): Sampling {
	if (ownSampling === "all") return {};
	const recommended = (!thinking && family?.plainSampling) || family?.sampling || (ownSampling ? {} : MILD);
	return Object.fromEntries(Object.entries(recommended).filter(([field]) => !ownSampling?.includes(field)));
}
