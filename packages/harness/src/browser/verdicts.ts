export interface Verdict {
	passed: boolean;
	reason: string;
}

/** The latest check of one of the project's pages. */
export interface PageCheck {
	expect: string;
	/** The call that checks it again, with the same viewport and click. */
	recheck: string;
	found: boolean;
	problems: string[];
	verdict?: Verdict;
}

const VERDICT = /\bVERDICT\W{1,6}(PASS|FAIL)(?:ED)?\b/gi;
const ECHO = /VERDICT\W{1,6}PASS\W{1,6}(?:or\W{1,4})?(?:VERDICT\W{1,6})?FAIL/gi;

/** The verdicts in a reply, in order. A PASS without any reason is none, and so is the instruction said back. */
export function verdictsIn(reply: string): Verdict[] {
	const [before, ...rest] = reply.replace(ECHO, "").split(VERDICT);
	const verdicts: Verdict[] = [];
	for (let at = 0; at < rest.length; at += 2) {
		const passed = rest[at].toUpperCase() === "PASS";
		const reason = [rest[at + 1], before, passed ? "" : "no reason was given"].find((text) => /\p{L}{2}/u.test(text));
		if (reason)
			verdicts.push({
				passed,
				reason: reason
					.replace(/^[^\p{L}\p{N}]+/u, "")
					.trim()
					.slice(0, 300),
			});
	}
	return verdicts;
}

/** Gives a reply's verdicts to the checks that wait for one. A verdict once given stands until the next check. */
export function applyVerdicts(checks: PageCheck[], verdicts: Verdict[]): void {
	const waiting = checks.filter(({ verdict }) => !verdict);
	const failed = verdicts.find(({ passed }) => !passed);
	for (const [at, check] of waiting.entries())
		check.verdict = verdicts.length === waiting.length ? verdicts[at] : (failed ?? verdicts[0]);
	// A model may take back a pass, but never a fail.
	const last = checks.at(-1);
	if (waiting.length === 0 && failed && last && checks.every(({ verdict }) => verdict?.passed)) last.verdict = failed;
}

/** Why this page keeps the run from ending, for the user and as the model's next step. */
export function faultOf(
	page: string,
	{ problems, verdict, expect, recheck }: PageCheck,
): { reason: string; next: string } | undefined {
	if (problems.length > 0) {
		const more = problems.length > 3 ? `; and ${problems.length - 3} more` : "";
		return {
			reason: `${page} has errors: ${problems.slice(0, 3).join("; ")}${more}`,
			next: `Fix them, then call ${recheck}.`,
		};
	}
	if (!verdict)
		return {
			reason: `${page} has no verdict on "${expect}"`,
			next: "Answer VERDICT: PASS or VERDICT: FAIL, with the reason.",
		};
	if (!verdict.passed)
		return { reason: `${page} failed its check: ${verdict.reason}`, next: `Fix it, then call ${recheck}.` };
}
