import { readFileSync, writeFileSync } from "node:fs";
import semver from "semver";
import { Stop } from "../run.ts";

export const readVersion = (): string => readFileSync("VERSION", "utf8").trim();

/** npm reads the root manifest's version when it installs lpi from a git URL. */
export function writeVersion(version: string): void {
	writeFileSync("VERSION", `${version}\n`);
	writeFileSync(
		"package.json",
		readFileSync("package.json", "utf8").replace(/"version": ".*?"/, `"version": "${version}"`),
	);
}

/** The current version is allowed, so that the first release can keep it. A second try fails on the tag. */
export function nextVersion(current: string, step = ""): string {
	const next = step === "patch" || step === "minor" ? semver.inc(current, step) : semver.valid(step);
	if (!next) throw new Stop(`Name the release as patch, minor or x.y.z, not "${step}".`);
	if (semver.lt(next, current)) throw new Stop(`${next} is older than the current version, ${current}.`);
	return next;
}
