import { chmodSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch, writeFiles } from "@lpi/testkit";
import { expect, test } from "vitest";
import { closeChangelog, releaseNotes } from "../src/release/notes.ts";
import { readVersion } from "../src/release/version.ts";
import { git, toyRepo } from "./repo.ts";

const CHANGELOG = "# Changelog\n\n## Unreleased\n\n### Fixed\n- Costs $& less.\n\n## 0.3.1 - 2020-01-01\n\n- Old.\n";

function project() {
	const files = { VERSION: "0.3.1\n", "package.json": '{ "version": "0.3.1" }', "CHANGELOG.md": CHANGELOG };
	const repo = toyRepo(files, 'echo "ran $*"; test "$1" != "$FAILS"');
	const remote = scratch();
	git(remote, "init", "--bare", "-b", "main");
	git(repo.root, "remote", "add", "origin", remote);
	git(repo.root, "push", "origin", "main");
	const state = () => [repo.root, remote].map((cwd) => git(cwd, "show-ref")) + git(repo.root, "status", "--porcelain");
	return { ...repo, remote, state };
}

test.each([
	["patch", "0.3.2"],
	["minor", "0.4.0"],
	["1.0.0", "1.0.0"],
])("release %s pushes %s: commit, tag, notes and the stable branch", async (step, version) => {
	const repo = project();
	const { stdout, exitCode } = await repo.tool(["release", step]);
	expect(exitCode).toBe(0);
	expect(stdout).toContain("ran fork check\nran lint\nran typecheck\nran test\n");
	const commits = git(repo.remote, "rev-parse", "main", "stable", `v${version}^{}`).split("\n");
	expect(new Set(commits)).toEqual(new Set([git(repo.root, "rev-parse", "stable")]));
	expect(git(repo.remote, "show", "stable:VERSION")).toBe(version);
	expect(git(repo.remote, "show", "stable:package.json")).toContain(version);
	expect(git(repo.remote, "show", "stable:CHANGELOG.md")).toContain(`## Unreleased\n\n## ${version} - `);
	const notes = git(repo.remote, "tag", "--list", "--format=%(contents)");
	expect(notes).toContain("### Fixed\n- Costs $& less.\n\n## Install");
	expect(notes).toContain(`npm install -g --install-links git+file://${repo.remote}#v${version}`);
	expect((await repo.tool(["release", version])).stderr).toContain("released already");
	expect((await repo.tool(["release", "patch"])).stderr).toContain("nothing under");
});

test("a dry run shows the notes and changes nothing", async () => {
	const repo = project();
	const before = repo.state();
	expect((await repo.tool(["release", "patch", "--dry-run"])).stdout).toContain("lpi-linux-x64-0.3.2.tgz");
	expect((await repo.tool(["release", "patch", "--dryrun"])).exitCode).toBe(2);
	expect(repo.state()).toBe(before);
});

const behind = (repo) => {
	git(repo.root, "commit", "--allow-empty", "-m", "Theirs");
	git(repo.root, "push", "origin", "main");
	git(repo.root, "reset", "--hard", "HEAD~");
};
const rejecting = (repo) => {
	writeFiles(repo.remote, { "hooks/pre-receive": "#!/bin/sh\nexit 1" });
	chmodSync(join(repo.remote, "hooks/pre-receive"), 0o755);
};

test.each([
	{ why: "stray.txt", arrange: (repo) => repo.write({ "stray.txt": "" }) },
	{ why: "from the branch main", arrange: (repo) => git(repo.root, "switch", "-c", "topic") },
	{ why: "origin/main has commits", arrange: behind },
	{ why: "pre-receive hook declined", arrange: rejecting },
	{ why: "pnpm test failed", env: { FAILS: "test" } },
	{ why: "older than", step: "0.2.9" },
	{ why: "patch, minor or x.y.z", step: "1.0" },
])("a release is refused, and nothing changes: $why", async ({ why, arrange, env, step = "patch" }) => {
	const repo = project();
	arrange?.(repo);
	const before = repo.state();
	expect(await repo.tool(["release", step], env)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(why) });
	expect(repo.state()).toBe(before);
});

test("a changelog with Windows line ends keeps them", () => {
	const [unix, windows] = [CHANGELOG, CHANGELOG.replaceAll("\n", "\r\n")].map((text) =>
		closeChangelog(text, "1.0.0", "today"),
	);
	expect(windows).toEqual({ changes: unix.changes, changelog: unix.changelog.replaceAll("\n", "\r\n") });
});

test.each([
	["git@example.com:team/lpi.git", "git+ssh://git@example.com/team/lpi.git#v1.0.0"],
	["https://me:secret@example.com/lpi.git", "git+https://example.com/lpi.git#v1.0.0"],
])("the notes install from %s as %s", (remote, url) => {
	expect(releaseNotes("1.0.0", "", remote)).toContain(url);
});

test("the root manifest has the version of VERSION", async () => {
	expect((await import(join(ROOT, "package.json"))).version).toBe(readVersion());
});
