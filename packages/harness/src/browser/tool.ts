import { type Static, Type } from "typebox";

const pixels = Type.Optional(Type.Integer({ minimum: 200, maximum: 4000 }));

export const parameters = Type.Object({
	url: Type.String({ minLength: 1, description: "A URL, or a project file" }),
	expect: Type.Optional(Type.String({ description: "What the page should show" })),
	mobile: Type.Optional(Type.Boolean({ description: "A 390x844 phone" })),
	width: pixels,
	height: pixels,
	fullPage: Type.Optional(Type.Boolean()),
	scrollTo: Type.Optional(Type.String({ description: "A selector, pixels, 50% or bottom" })),
	clickSelector: Type.Optional(Type.String()),
	waitMs: Type.Optional(Type.Integer({ minimum: 0, maximum: 30_000 })),
});

export type CheckArgs = Static<typeof parameters>;
