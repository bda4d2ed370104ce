import { existsSync } from "node:fs";
import { indent, lines, run, Stop } from "../run.ts";
import { rebasing } from "./core.ts";
import { formatSeries, readSeries, testOf } from "./patches.ts";
import { isCurrent, prepare, refuseDuringRebase, unexported } from "./sync.ts";
import { installedVersion } from "./upstream.ts";

const unexportedText = (work: string[]) =>
	`.core holds work that is not in patches/:\n${indent(work)}\nCommit it there, then run: pnpm fork export`;

export function status(): void {
	const rebase = rebasing.read();
	const names = Object.keys(readSeries());
	console.log(`pi ${rebase?.from.pi ?? installedVersion()} with ${names.length} patches:\n${indent(names)}`);
	refuseDuringRebase();
	const work = unexported();
	if (work.length > 0) console.log(unexportedText(work));
	if (!isCurrent()) console.log(".core is behind patches/ or the pin. Run: pnpm fork prepare");
	else if (work.length === 0) console.log(".core matches patches/.");
}

function flawsOf(name: string, patch: string): string[] {
	const test = testOf(patch);
	return [
		...["Why:", "Drop when:"]
			.filter((start) => !patch.includes(`\n${start}`))
			.map((start) => `no "${start}" paragraph`),
		...(test && existsSync(test) ? [] : ['no "Test:" line that names a file in packages/fork/test/providers']),
	].map((flaw) => `${name} has ${flaw}`);
}

/** The round trip: the staged patches apply, and exporting their commits gives the same files again. */
export async function check(): Promise<void> {
	refuseDuringRebase();
	await prepare();
	const work = unexported();
	if (work.length > 0) throw new Stop(unexportedText(work));

	const [series, exported] = [readSeries(), formatSeries()];
	const differing = Object.keys({ ...series, ...exported }).filter((name) => series[name] !== exported[name]);
	if (differing.length > 0)
		throw new Stop(`These do not come back unchanged from .core:\n${indent(differing)}\nRun: pnpm fork export`);

	const flaws = Object.entries(series).flatMap(([name, patch]) => flawsOf(name, patch));
	if (flaws.length > 0) throw new Stop(`${flaws.join("\n")}\nReword the commit in .core, then run: pnpm fork export`);

	// With the hook's own variables, which name the index of this very commit.
	const states = lines(run("git", ["status", "--porcelain", "--", "patches"], { env: process.env }));
	if (states.some((state) => /^[^ ?]/.test(state)) && states.some((state) => state[1] !== " "))
		throw new Stop("Only a part of the changes in patches/ is staged. Run: git add patches");
}
