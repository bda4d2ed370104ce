import type { ImageContent } from "@earendil-works/pi-ai";
import type { Feature } from "../shared/harness.ts";
import { isAssistant, isDone, textOf } from "../shared/messages.ts";
import { sharedWithSubagents } from "../shared/root.ts";
import { plural } from "../shared/text.ts";
import { addTool, useCall } from "../shared/tools.ts";
import type { Inspection } from "./inspect.ts";
import { pageOf, stemOf, targetOf } from "./target.ts";
import { type CheckArgs, parameters } from "./tool.ts";
import { applyVerdicts, faultOf, type PageCheck, verdictsIn } from "./verdicts.ts";
import type { createVisitor } from "./visitor.ts";

const MOST_PROBLEMS = 12;

/** The latest check of each page, for the session that the user talks to. */
const checksOf = sharedWithSubagents(() => new Map<string, PageCheck>());

function describe({ problems, misses, outline }: Inspection): string {
	const errors = problems.length > 0 ? `${plural(problems.length, "error")}:` : "No errors.";
	return [...misses, errors, ...problems.slice(0, MOST_PROBLEMS).map((problem) => `- ${problem}`), ...outline].join(
		"\n",
	);
}

/** `browser_check`, and the rule that a page of the project's own, once checked against an expectation, must pass. */
export const browser: Feature = (lpi) => {
	const { pi } = lpi;
	const checks = lpi.parent ? new Map<string, PageCheck>() : checksOf(lpi);
	let visitor: ReturnType<typeof createVisitor> | undefined;

	function record(page: string, args: CheckArgs, { found, problems }: Inspection): PageCheck | undefined {
		const earlier = checks.get(page);
		const stated = args.expect?.trim();
		const expect = stated || earlier?.expect;
		if (!expect) return;
		// An address at which nothing was found was a wrong guess, once the page turns up at another.
		for (const [other, check] of checks)
			if (found && !check.found && stemOf(other) === stemOf(page)) checks.delete(other);
		const check = {
			expect,
			recheck: useCall("browser_check", { ...args, expect }),
			found: found || (earlier?.found ?? false),
			problems,
			verdict: !stated && earlier?.verdict?.passed ? earlier.verdict : undefined,
		};
		checks.delete(page);
		checks.set(page, check);
		return check;
	}

	addTool(lpi, {
		name: "browser_check",
		index: "browser_check(url,expect)",
		description: "Look at a page in a browser, with its errors.",
		parameters,
		executionMode: "sequential",
		annotations: { readOnlyHint: true },
		async execute(_id, args, signal, _onUpdate, ctx) {
			const target = targetOf(args.url, lpi.cwd);
			const sizes = lpi.room.sizes(ctx);
			visitor ??= (await import("./visitor.ts")).createVisitor();
			const seen = await visitor.visit(
				target,
				args,
				ctx.model?.input.includes("image") ? sizes.imageSide : undefined,
				signal,
			);

			const page = pageOf(target, lpi.cwd);
			const check = page ? record(page, args, seen) : undefined;
			const expect = check && !check.verdict ? check.expect : args.expect;
			const report = lpi.room.clip(describe(seen), Math.min(sizes.excerpt, lpi.room.forResult(ctx)));
			const demand = expect ? `\nExpected: ${expect}\nAnswer VERDICT: PASS or VERDICT: FAIL, with the reason.` : "";
			const images: ImageContent[] = seen.screenshot
				? [{ type: "image", data: seen.screenshot, mimeType: "image/jpeg" }]
				: [];
			return { content: [{ type: "text", text: report + demand }, ...images], details: undefined };
		},
	});

	pi.on("before_agent_start", () => checks.clear());
	pi.on("message_end", ({ message }) => {
		if (checks.size > 0 && isAssistant(message))
			applyVerdicts([...checks.values()], verdictsIn(textOf(message.content)));
	});
	// What a subagent last saw of a page holds for its parent's run too.
	if (lpi.parent) {
		pi.on("agent_settled", () => {
			for (const [page, check] of checks) checksOf(lpi).set(page, check);
		});
	}
	pi.on("session_shutdown", () => visitor?.close());

	lpi.run.review((reply) => {
		if (!isDone(reply)) return;
		for (const [page, check] of checks) {
			const fault = faultOf(page, check);
			if (!fault) continue;
			return {
				kind: "browser.failed",
				limit: lpi.settings.gateRounds,
				reply: "answer",
				say: `Not done: ${fault.reason}\n${fault.next}`,
				notice: `Sent the model back: ${fault.reason}`,
				otherwise: { ending: "checks-failed", reason: `The work is not verified: ${fault.reason}` },
			};
		}
	});
};
