import { type TProperties, Type } from "typebox";

/** A group of settings that may be left out whole. */
export const group = <Fields extends TProperties>(description: string, fields: Fields) =>
	Type.Object(fields, { description, default: {}, additionalProperties: false });

/** A list of words or commands. A project's list adds to the user's. */
export const list = (description: string) => Type.Array(Type.String({ minLength: 1 }), { description, default: [] });
