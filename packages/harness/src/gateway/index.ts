import { Text } from "@earendil-works/pi-tui";
import { type TObject, Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { isTiny } from "../shared/local.ts";
import { textOf } from "../shared/messages.ts";
import { GATEWAY, isBehindGateway, textResult } from "../shared/tools.ts";
import { usageOf } from "./usage.ts";

/** One declared tool in front of all the rare ones, so that each costs a few tokens of index and not a schema. */
export const gateway: Feature = (lpi) => {
	lpi.pi.on("before_agent_start", (_event, { model }) => {
		// A tiny model takes `use` for a way to call any function that the task names, and gets lost.
		if (isTiny(lpi.local, model) && !lpi.args.tools) lpi.indexed.set(GATEWAY, "");
		else lpi.indexed.delete(GATEWAY);
	});
	lpi.pi.registerTool({
		name: GATEWAY,
		label: GATEWAY,
		description: "Run another tool.",
		exposure: "model-only",
		// An inner call may change files or drive the desktop, and must not overtake the calls before it.
		executionMode: "sequential",
		parameters: Type.Object({
			tool: Type.String(),
			args: Type.Optional(Type.Unsafe<Record<string, unknown>>({ type: "object" })),
		}),
		prepareLoadout({ declared }) {
			const behind = declared.map(({ name }) => name).filter((name) => isBehindGateway(lpi, name));
			const index = behind
				.map((name) => lpi.indexed.get(name))
				.filter(Boolean)
				.join(" ");
			return { hiddenDeclarations: behind, descriptions: { [GATEWAY]: `Run one of: ${index} help(tool)` } };
		},
		renderCall({ tool, args }, theme) {
			const [first = ""] = Object.values(args ?? {});
			const shown = String(first).replace(/\s+/g, " ").slice(0, 160);
			return new Text(`${theme.fg("toolTitle", theme.bold(tool ?? GATEWAY))} ${theme.fg("accent", shown)}`, 0, 0);
		},
		async execute(_id, { tool: name, args = {} }, _signal, onUpdate, ctx) {
			const names = ctx.tools.map((tool) => tool.name).join(", ");
			const tool = ctx.tools.find((known) => known.name === (name === "help" ? args.tool : name));
			if (name === "help")
				return textResult(tool ? usageOf(tool.name, tool.description, tool.parameters as TObject) : `Tools: ${names}.`);
			if (!tool) throw new Error(`There is no tool "${name}". Change code with edit or write, and run it with bash.`);
			const { result, isError } = await ctx.executeTool(name, args, { onUpdate });
			const text = textOf(result.content);
			if (isError && text.startsWith("Validation failed")) {
				throw new Error(
					`${text.split("\n\nReceived")[0]}\n${usageOf(name, tool.description, tool.parameters as TObject)}`,
				);
			}
			return { ...result, isError };
		},
	});
};
