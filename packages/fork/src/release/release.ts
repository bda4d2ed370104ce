import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { indent, lines, run, Stop, succeeds } from "../run.ts";
import { closeChangelog, releaseNotes } from "./notes.ts";
import { nextVersion, readVersion, writeVersion } from "./version.ts";

const DEVELOPMENT = "main";
const STABLE = "stable";
const CHECKS = [["fork", "check"], ["lint"], ["typecheck"], ["test"]];
const FILES = ["VERSION", "package.json", "CHANGELOG.md"];

const git = (...args: string[]) => run("git", args);
const exists = (ref: string) => succeeds("git", ["rev-parse", "--verify", "--quiet", ref]);

function refuseDirtyTree(): void {
	const changed = lines(git("status", "--porcelain"));
	if (changed.length > 0) throw new Stop(`Commit or remove these changes first:\n${indent(changed)}`);
}

/** Stops unless the release can go out as a fast-forward of both branches. */
function refuseUnlessReady(tag: string): void {
	if (git("branch", "--show-current") !== DEVELOPMENT) throw new Stop(`Release from the branch ${DEVELOPMENT}.`);
	refuseDirtyTree();
	if (!lines(git("remote")).includes("origin"))
		throw new Stop("Add the remote to release to: git remote add origin <url>");
	git("fetch", "--quiet", "--tags", "origin");
	if (exists(`refs/tags/${tag}`)) throw new Stop(`${tag} has been released already.`);
	for (const branch of [`origin/${DEVELOPMENT}`, `origin/${STABLE}`, STABLE].filter(exists)) {
		if (!succeeds("git", ["merge-base", "--is-ancestor", branch, "HEAD"]))
			throw new Stop(`${branch} has commits that ${DEVELOPMENT} lacks. Merge them first.`);
	}
}

/** Commits, tags and pushes, or else leaves the repository as it was. */
function publish(version: string, changelog: string, notes: string): void {
	const [tag, before] = [`v${version}`, git("rev-parse", "HEAD")];
	try {
		writeVersion(version);
		writeFileSync("CHANGELOG.md", changelog);
		git("commit", "--message", `Release ${version}`, "--", ...FILES);
		// Verbatim, or git would take the Markdown headings for comments.
		git("tag", "--annotate", "--cleanup=verbatim", "--message", notes, tag);
		git("push", "--atomic", "origin", DEVELOPMENT, `HEAD:refs/heads/${STABLE}`, tag);
	} catch (error) {
		succeeds("git", ["tag", "--delete", tag]);
		git("reset", "--soft", before);
		git("checkout", before, "--", ...FILES);
		throw error instanceof Stop ? new Stop(`${error.message}\nNothing was released.`) : error;
	}
	git("update-ref", `refs/heads/${STABLE}`, "HEAD");
}

export function release(step: string | undefined, dryRun: boolean): void {
	const version = nextVersion(readVersion(), step);
	refuseUnlessReady(`v${version}`);
	const text = existsSync("CHANGELOG.md") ? readFileSync("CHANGELOG.md", "utf8") : "";
	const { changelog, changes } = closeChangelog(text, version, new Date().toISOString().slice(0, 10));
	const notes = releaseNotes(version, changes, git("remote", "get-url", "origin"));

	for (const check of CHECKS) {
		if (!succeeds("pnpm", check, { stdio: "inherit" }))
			throw new Stop(`pnpm ${check.join(" ")} failed. Nothing was released.`);
	}
	refuseDirtyTree();

	const refs = `v${version}, ${DEVELOPMENT} and ${STABLE}`;
	if (!dryRun) publish(version, changelog, notes);
	console.log(
		`${notes}\n${dryRun ? `Dry run: nothing was changed. A release would push ${refs}.` : `Pushed ${refs}.`}`,
	);
}
