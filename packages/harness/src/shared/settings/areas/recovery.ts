import { Type } from "typebox";
import { group } from "../fields.ts";

export const recoverySettings = {
	recovery: group("Recovery from a model's bad turns.", {
		retries: Type.Integer({
			minimum: 0,
			default: 3,
			description: "How often in a row the model is sent back for one kind of bad turn.",
		}),
		repeats: Type.Integer({
			minimum: 2,
			default: 3,
			description: "How often calls may repeat with the same results before the model is told. Two more end the run.",
		}),
	}),
};
