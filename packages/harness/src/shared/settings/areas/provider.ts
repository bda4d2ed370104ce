import { FAMILIES } from "@lpi/models/families/table";
import { type TObjectOptions, type TSchema, Type } from "typebox";
import { group } from "../fields.ts";

const number = (description: string, limits = {}) => Type.Optional(Type.Number({ description, ...limits }));
const whole = (description: string, limits = {}) => Type.Optional(Type.Integer({ description, ...limits }));
const flag = (description: string) => Type.Optional(Type.Boolean({ description }));
const byName = <Value extends TSchema>(value: Value, options: TObjectOptions) =>
	Type.Record(Type.String(), value, options);

const SAMPLING = {
	temperature: number("Higher is more varied.", { minimum: 0 }),
	top_p: number("Sample from the likeliest tokens that make up this share.", { minimum: 0, maximum: 1 }),
	top_k: whole("Sample from this many tokens."),
	min_p: number("Drop tokens less likely than this share of the best.", { minimum: 0, maximum: 1 }),
	presence_penalty: number("Penalty on a token that has appeared."),
	frequency_penalty: number("Penalty for each time that a token has appeared."),
	repeat_penalty: number("Factor against repeats; 1 is none.", { minimum: 0 }),
	seed: whole("Makes sampling repeatable, where the server can."),
};

const ModelSettings = Type.Object(
	{
		family: Type.Optional(
			Type.Enum(
				FAMILIES.map(({ name }) => name),
				{ description: "The family, for a model whose name does not show it." },
			),
		),
		window: whole("The window, in tokens.", { minimum: 1024 }),
		maxTokens: whole("The output limit of one reply.", { minimum: 1 }),
		sampling: Type.Optional(
			Type.Object(SAMPLING, { description: "As `sampling`, for this model.", additionalProperties: false }),
		),
		vision: flag("Whether it takes images."),
		thinking: Type.Optional(
			Type.Enum(["none", "switch", "always"], {
				description: "Whether it never thinks, has a switch, or always does.",
			}),
		),
		efforts: Type.Optional(Type.Array(Type.String(), { description: "The `reasoning_effort` values that it takes." })),
		switchAtStart: flag("Changing the thinking level changes the start of its prompt."),
		keepReasoning: flag("Send earlier turns' reasoning back."),
		systemRole: flag("Whether its template takes a system message."),
		strictTurns: flag("User and assistant must take turns."),
		callsAsText: flag("Send past calls and results as plain messages."),
		shortCallIds: flag("Call ids must be nine letters and digits."),
		oneCallPerTurn: flag("Its template renders only the first call of a message."),
		harmony: flag("Its template is gpt-oss's Harmony format."),
		templateArguments: Type.Optional(byName(Type.Unknown(), { description: "Further `chat_template_kwargs`." })),
	},
	{ additionalProperties: false },
);

export const providerSettings = {
	server: Type.Optional(
		Type.String({ minLength: 1, description: "The only model server to try, as with `--server`." }),
	),
	serverPatience: Type.Number({
		exclusiveMinimum: 0,
		default: 60,
		description: "Seconds that a server may show no sign of life in a request. A live one is waited for without limit.",
	}),
	sampling: group("Sampling for every local model. It outranks the server's and the maker's.", SAMPLING),
	models: byName(ModelSettings, {
		default: {},
		description: "Overrides for local models. A key applies to each id that contains it, and a longer key wins.",
	}),
};
