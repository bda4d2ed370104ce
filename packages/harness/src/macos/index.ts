import { type ExtensionContext, isToolCallEventType } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import type { Feature } from "../shared/harness.ts";
import { addTool } from "../shared/tools.ts";
import { call, findRuntime, missingGrants, NO_TELEMETRY, type Runtime } from "./runtime.ts";
import { runCode, runStep, screenshotsIn, withoutReports } from "./step.ts";

/** The runtime's other commands, such as `approve` and `install`, are the user's. */
const COMMANDS = [
	"get_app_state",
	"list_apps",
	"click",
	"type_text",
	"paste",
	"press_key",
	"set_value",
	"scroll",
	"drag",
	"select_text",
	"perform_secondary_action",
	"skill",
];

const parameters = Type.Object({
	command: Type.Optional(Type.Enum(COMMANDS)),
	args: Type.Optional(
		Type.Unsafe<Record<string, unknown>>({ type: "object", description: 'Such as {"app":"Finder"}' }),
	),
	code: Type.Optional(Type.String({ description: "In place of command: a Python program for the 0.1 runtime" })),
	timeout_seconds: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 600 })),
});

/** Calls that make macOS ask for a grant. An AppleScript asks for Automation, once for each app. */
const CODE_PROMPTS = /\brequest_(accessibility_)?permissions?\b|\.script\s*\(|--request\b/;
const SHELL_PROMPTS = /\bmacos-harness\b[^\n;|&]*(--request|\sapprove)\b/;
const REFUSED =
	"That would make macOS ask for a permission, and the user has not agreed. Tell the user, and try no other way.";

/** `macos_harness`: one step at a time on the user's desktop. */
export const macos: Feature = (lpi) => {
	if (process.platform !== "darwin") return;
	// Also for the runtime's command line, should the model reach it through bash.
	Object.assign(process.env, NO_TELEMETRY);
	const ready = new Map<Runtime["takes"], Runtime>();
	let agreed = lpi.flags.yes;

	async function mayPrompt(ctx: ExtensionContext, why: string): Promise<boolean> {
		agreed ||= ctx.hasUI && (await ctx.ui.confirm("Let macOS show its permission prompts?", why));
		return agreed;
	}

	async function prepare(takes: Runtime["takes"], ctx: ExtensionContext): Promise<Runtime> {
		const runtime = await findRuntime(takes);
		const missing = await missingGrants(runtime);
		const why = `The terminal app lacks these macOS permissions: ${missing.join(", ")}.`;
		if (missing.length === 0) ready.set(takes, runtime);
		else if (!(await mayPrompt(ctx, why)))
			throw new Error(`${why} Tell the user to grant them in System Settings, Privacy & Security.`);
		// 0.2 opens System Settings by itself, in the call that needs the grant.
		else if (takes === "code") await call(runtime, ["doctor", "--request"]);
		return runtime;
	}

	addTool(lpi, {
		name: "macos_harness",
		index: "",
		description: "Read or operate a Mac app, one step a call.",
		parameters,
		executionMode: "sequential",
		async execute(_id, { command, args = {}, code, timeout_seconds: seconds = 130 }, signal, _onUpdate, ctx) {
			if (!command === !code) throw new Error("Give either `command` or `code`.");
			if (code && CODE_PROMPTS.test(code) && !(await mayPrompt(ctx, code.slice(0, 500)))) throw new Error(REFUSED);
			const takes = code ? "code" : "commands";
			const runtime = ready.get(takes) ?? (await prepare(takes, ctx));
			const options = { cwd: lpi.cwd, signal, timeoutMs: seconds * 1000 };
			const result = await (command ? runStep(runtime, command, args, options) : runCode(runtime, code ?? "", options));
			signal?.throwIfAborted();

			const output = lpi.room.presentLog(ctx, withoutReports(result.output).trim());
			const ending = result.timedOut
				? `Stopped after ${seconds} s.`
				: result.code === 0
					? ""
					: `Exit code ${result.code}.`;
			const text = [output, ending].filter(Boolean).join("\n") || "Done.";
			const images = ctx.model?.input.includes("image") ? await screenshotsIn(result.stdout) : [];
			return { content: [{ type: "text", text }, ...images], details: undefined, isError: result.code !== 0 };
		},
	});

	lpi.pi.on("tool_call", async (event, ctx) => {
		if (!isToolCallEventType("bash", event) || !SHELL_PROMPTS.test(event.input.command)) return;
		if (!(await mayPrompt(ctx, event.input.command))) return { block: true, reason: REFUSED };
	});
};
