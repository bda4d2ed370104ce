import { lstatSync } from "node:fs";
import { basename, dirname, join, normalize } from "node:path";
import { readCommandLine } from "../shared/commands/index.ts";
import { optionsOf } from "../shared/commands/options.ts";
import { type Invocation, inFolder, isUnknown, NAME, shown } from "../shared/commands/values.ts";
import { isWithin, realPlace } from "../shared/disk/places.ts";
import { type Effect, effectsOf } from "./effects.ts";
import { gitUse } from "./git.ts";
import { losesWork, unsettles } from "./git-loss.ts";
import { holdsPrivateKey } from "./keys.ts";
import { changeRisk, changesSettings, isTemporary, type Places, reach } from "./paths.ts";
import { programRisk } from "./programs.ts";
import { matchesCommand, matchesPlace, type Rules } from "./rules.ts";

/** Why a call may not just run. A call without concerns is allowed. */
export interface Concern {
	level: "ask" | "block";
	/** Completes "This call …". */
	why: string;
}

interface Policy {
	rules: Rules;
	places: Places;
}

/** The user's rules over lpi's own `risks`: block, then ask, then allow. */
function ruled(
	rules: Rules,
	matches: (rule: string, forbids: boolean) => boolean,
	risks: (string | false | undefined)[],
): Concern[] {
	for (const level of ["block", "ask"] as const) {
		const rule = rules[level].find((each) => matches(each, true));
		if (rule) return [{ level, why: `matches the user's rule "${rule}"` }];
	}
	if (rules.allow.some((rule) => matches(rule, false))) return [];
	return risks.flatMap((why) => (why ? { level: "ask", why } : []));
}

/** `allowed` is for an effect of a command that a rule allows. */
export function judgeEffect(effect: Effect, { rules, places }: Policy, allowed = false): Concern[] {
	const { action } = effect;
	return reach(effect).flatMap((path) => {
		const risk =
			action === "read"
				? holdsPrivateKey(path, places) && `reads the private key ${shown(path)}`
				: changeRisk(action, path, places);
		const concerns = ruled(rules, (rule, forbids) => matchesPlace(rule, { action, path }, places, forbids), [
			!allowed && risk,
		]);
		// No rule waives this one, or a wide rule would let the model write itself a wider one.
		const loosens = concerns.length === 0 && changesSettings(action, path, places);
		return loosens ? { level: "ask", why: `changes ${shown(path)}, which holds lpi's permissions` } : concerns;
	});
}

function judgeInvocation(call: Invocation, policy: Policy, earlier: ReturnType<typeof lineTracker>): Concern[] {
	const { rules, places } = policy;
	const risks: (string | false | undefined)[] = [programRisk(call)];
	const effects = effectsOf(call);
	if (call.program === "git") {
		const git = gitUse(call, places.home);
		const folder = isUnknown(git.folder) ? git.folder : realPlace(git.folder);
		// The project may be one folder of its repository.
		const ours = isWithin(folder, places.project) || isWithin(places.project, folder);
		if (git.changes && !ours) effects.push({ action: "write", path: `${folder}/${NAME}` });
		effects.push(...git.effects);
		const matters = ours || !isTemporary(folder, places);
		risks.push(matters && losesWork(call, git.folder, earlier.unsettled) && "discards uncommitted work");
		risks.push(git.forcePushes && "overwrites or deletes history on the remote");
	}
	const matches = (rule: string) => matchesCommand(rule, call, places.home);
	const allowed = rules.allow.some(matches);
	return [
		...ruled(rules, matches, risks),
		...effects.flatMap(({ action, path }) =>
			judgeEffect(earlier.follow({ action, path: inFolder(call.cwd, path) }), policy, allowed),
		),
	];
}

/** What a command line has done so far that the disk does not show yet: its links, and changes to a work tree. */
function lineTracker() {
	const links = new Map<string, string>();
	return {
		unsettled: false,
		note(call: Invocation): void {
			this.unsettled ||= unsettles(call);
			const [target, name = "."] = call.program === "ln" ? optionsOf(call.args).operands : [];
			if (!target) return;
			const named = inFolder(call.cwd, name);
			const isFolder = name.endsWith("/") || lstatSync(named, { throwIfNoEntry: false })?.isDirectory();
			const link = isFolder ? join(named, basename(target)) : named;
			links.set(normalize(link), inFolder(dirname(link), target));
		},
		follow({ action, path }: Effect): Effect {
			for (const [link, target] of links) {
				const through = normalize(path).startsWith(`${link}/`) || (normalize(path) === link && action === "write");
				if (through) return { action, path: target + normalize(path).slice(link.length) };
			}
			return { action, path };
		},
	};
}

export function judgeCommand(line: string, cwd: string, policy: Policy, env = process.env): Concern[] {
	const { calls, doubt } = readCommandLine(line, cwd, env);
	const earlier = lineTracker();
	const concerns = calls.flatMap((call) => {
		const found = judgeInvocation(call, policy, earlier);
		earlier.note(call);
		return found;
	});
	// bash runs nothing of a single line like `tool(args)`, and its error leads to a better hint.
	if (doubt && !/^\s*\w+\s*\([^)\n].*$/.test(line))
		concerns.push({ level: "ask", why: `cannot be checked, since ${doubt}` });
	return concerns;
}
