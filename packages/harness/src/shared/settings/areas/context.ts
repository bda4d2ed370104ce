import { Type } from "typebox";

export const contextSettings = {
	dropOldOutput: Type.Boolean({
		default: true,
		description: "Make room by dropping old tool output, before a summary is paid for. `false` always summarises.",
	}),
};
