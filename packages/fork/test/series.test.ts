import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@lpi/testkit";
import { describe, expect, test } from "vitest";
import { git, toyRepo } from "./repo.ts";

const source = (first = "one", last = "nine") => `${first}\n2\n3\n4\n5\n6\n7\n8\n${last}\n`;
const RELEASES = {
	"1.0.0": source(),
	// Changes a line near the patch, so that only a three-way merge applies it.
	"1.1.0": source().replace("3", "three"),
	"1.2.0": source("uno"),
	"1.3.0": source("ONE"),
};
const FILE = "packages/ai/src/count.ts";

const published = (folder, version) =>
	Object.fromEntries(
		["ai", "coding-agent"].flatMap((name) => [
			[`${folder}/upstream-${name}/package.json`, { version, exports: "./dist/count.js" }],
			[`${folder}/upstream-${name}/dist/count.js`, "compiled"],
			[`${folder}/upstream-${name}/dist/count.js.map`, { sourcesContent: [RELEASES[version]] }],
			[`${folder}/upstream-${name}/dist/theme.json`, "{}"],
		]),
	);
const registry = scratch(Object.assign({}, ...Object.keys(RELEASES).map((version) => published(version, version))));

const PNPM = `case $1 in
view) version=\${2##*@}; test -d ${registry}/$version && echo '{"version":"'$version'","dependencies":{"typebox":"7.'$version'"}}' ;;
install)
	version=$(sed -n 's/.*pi-ai@\\(.*\\)".*/\\1/p' packages/fork/package.json)
	test $version != "$UNINSTALLABLE" && cp -R ${registry}/$version/. packages/fork/node_modules && echo $version > pnpm-lock.yaml ;;
test:providers) test -z "$TESTS_FAIL" ;;
exec) test -n "$PASS_UNPATCHED" ;;
esac`;

async function forked() {
	const repo = toyRepo(
		{
			".gitignore": ".core\nnode_modules\n",
			"pnpm-lock.yaml": "1.0.0\n",
			"packages/fork/package.json": '{\n"upstream-ai": "npm:@earendil-works/pi-ai@1.0.0"\n}',
			"packages/harness/package.json": '{ "@earendil-works/pi-tui": "1.0.0", "typebox": "7.1.0.0", "other": "1.0.0" }',
			"packages/fork/test/providers/count.test.ts": "",
			...published("packages/fork/node_modules", "1.0.0"),
		},
		PNPM,
	);
	const core = join(repo.root, ".core");
	const edit = (text) => repo.write({ [`.core/${FILE}`]: text });
	const commit = (text, subject) => {
		edit(text);
		git(core, "commit", "-am", `${subject}\n\nWhy: louder.\n\nDrop when: loud.\n\nTest: count.test.ts`);
	};
	await repo.tool(["prepare"]);
	commit(source("ONE"), "Shout first");
	commit(source("ONE", "NINE"), "Shout last");
	await repo.tool(["export"]);
	git(repo.root, "add", "-A");
	git(repo.root, "commit", "-m", "Patch");
	const patches = () => readdirSync(join(repo.root, "patches"));
	return { ...repo, core, edit, commit, patches, text: () => repo.read(`.core/${FILE}`) };
}

const refused = (text) => ({ exitCode: 1, stderr: expect.stringContaining(text) });

describe("the series", () => {
	test("exported patches rebuild .core, also when several builds start at once", async () => {
		const repo = await forked();
		expect(repo.patches()).toEqual(["0001-Shout-first.patch", "0002-Shout-last.patch"]);
		rmSync(repo.core, { recursive: true });
		const runs = await Promise.all([1, 2, 3].map(() => repo.tool(["prepare"])));
		expect(runs.map((run) => run.exitCode)).toEqual([0, 0, 0]);
		expect(repo.text()).toBe(source("ONE", "NINE"));
		expect(repo.read(".core/packages/ai/package.json")).toContain("./src/count.ts");
		expect(repo.read(".core/packages/ai/src/theme.json")).toBe("{}");
		expect((await repo.tool(["status"])).stdout).toMatch(/pi 1.0.0 with 2 patches.*matches patches/s);
		expect((await repo.tool(["check"])).exitCode).toBe(0);
	});

	test("the patches apply to upstream's own tree with git am", async () => {
		const repo = await forked();
		const upstream = toyRepo({ [FILE]: source() }, "");
		git(upstream.root, "am", ...repo.patches().map((name) => join(repo.root, "patches", name)));
		expect(upstream.read(FILE)).toBe(source("ONE", "NINE"));
	});

	test("a hook's git variables do not turn the tool on the outer repository", async () => {
		const repo = await forked();
		rmSync(repo.core, { recursive: true });
		const env = { GIT_DIR: join(repo.root, ".git"), GIT_INDEX_FILE: join(repo.root, ".git/index") };
		expect((await repo.tool(["check"], env)).exitCode).toBe(0);
		expect(git(repo.root, "status", "--porcelain", "--branch")).toBe("## main");
	});

	test("unexported work outlives a change to patches/", async () => {
		const repo = await forked();
		repo.commit(source("mine"), "Mine");
		repo.write({ ".core/packages/ai/src/new.ts": "draft" });
		expect((await repo.tool(["prepare"])).exitCode).toBe(0);
		expect(await repo.tool(["export"])).toMatchObject(refused("new.ts"));

		rmSync(join(repo.root, "patches/0002-Shout-last.patch"));
		for (const args of [["prepare"], ["export"], ["check"], ["rebase", "1.1.0"]])
			expect(await repo.tool(args)).toMatchObject(refused("never exported"));
		expect(repo.text()).toBe(source("mine"));

		const [branch] = /saved\/\w+/.exec((await repo.tool(["prepare", "--save"])).stderr);
		expect(repo.text()).toBe(source("ONE"));
		expect(git(repo.core, "show", `${branch}:packages/ai/src/new.ts`)).toBe("draft");
		expect(git(repo.core, "log", "--format=%s", branch)).toContain("Mine");
	});

	test("the check refuses unexported, unexplained, half-staged and hand-edited patches", async () => {
		const repo = await forked();
		repo.edit(source("mine"));
		git(repo.core, "commit", "-am", "Mine");
		expect(await repo.tool(["check"])).toMatchObject(refused("pnpm fork export"));
		await repo.tool(["export"]);
		expect(await repo.tool(["check"])).toMatchObject(refused('0003-Mine.patch has no "Drop when:"'));

		git(repo.core, "reset", "--hard", "upstream");
		repo.commit(source("mine"), "Mine");
		await repo.tool(["export"]);
		git(repo.root, "add", "patches/0001-Mine.patch");
		expect(await repo.tool(["check"])).toMatchObject(refused("git add patches"));

		const patch = repo.read("patches/0001-Mine.patch");
		repo.write({ "patches/0001-Mine.patch": patch.replace("+mine", "+yours") });
		expect(await repo.tool(["check"])).toMatchObject(refused("do not come back unchanged"));
		repo.write({ "patches/0001-Mine.patch": patch.replace("-one", "-none") });
		expect(await repo.tool(["check"])).toMatchObject(refused("0001-Mine.patch does not apply"));
	});
});

describe("a rebase", () => {
	test("moves every pin, merges three-way, and comes back to the same bytes", async () => {
		const repo = await forked();
		expect((await repo.tool(["rebase", "1.1.0"])).stdout).toMatch(/^Moved 2 patches from pi 1.0.0 to 1.1.0.\nRun/);
		expect(repo.text()).toBe(source("ONE", "NINE").replace("3", "three"));
		expect(JSON.parse(repo.read("packages/harness/package.json"))).toEqual({
			"@earendil-works/pi-tui": "1.1.0",
			typebox: "7.1.1.0",
			other: "1.0.0",
		});
		expect((await repo.tool(["check"])).exitCode).toBe(0);
		await repo.tool(["rebase", "1.0.0"]);
		expect(git(repo.root, "status", "--porcelain")).toBe("");
	});

	test("reports a patch that upstream took, and one whose test passes without it", async () => {
		const repo = await forked();
		const { stdout } = await repo.tool(["rebase", "1.3.0"], { PASS_UNPATCHED: "1" });
		expect(stdout).toMatch(/dropped.*\n {2}Shout first\nProbably redundant.*\n {2}0001-Shout-last.patch/);
		expect(repo.patches()).toEqual(["0001-Shout-last.patch"]);
	});

	test.each([
		["resolved", "UNO", 2],
		["settled in upstream's favour", "uno", 1],
	])("stops at a conflict, and goes on when it is %s", async (_, line, count) => {
		const repo = await forked();
		const { stderr } = await repo.tool(["rebase", "1.2.0"]);
		expect(stderr).toMatch(
			/"Shout first" conflicts with pi 1.2.0 in:\n {2}.core\/packages\/ai\/src\/count.ts.*--abort/s,
		);
		await repo.tool(["prepare"]);
		expect(await repo.tool(["export"])).toMatchObject(refused("unfinished"));
		expect(await repo.tool(["rebase", "--continue"])).toMatchObject(refused("markers are left"));
		repo.edit(source(line));
		expect((await repo.tool(["rebase", "--continue"])).exitCode).toBe(0);
		expect(repo.text()).toBe(source(line, "NINE"));
		expect(repo.patches()).toHaveLength(count);
	});

	test("--abort restores everything and keeps the half-done resolution", async () => {
		const repo = await forked();
		await repo.tool(["rebase", "1.2.0"]);
		repo.edit(source("half done"));
		const [branch] = /saved\/\w+/.exec((await repo.tool(["rebase", "--abort"])).stdout);
		expect(git(repo.core, "show", `${branch}:${FILE}`)).toContain("half done");
		expect(repo.text()).toBe(source("ONE", "NINE"));
		expect(git(repo.root, "status", "--porcelain")).toBe("");
		expect((await repo.tool(["status"])).stdout).toContain("matches patches/");
	});

	test("failing provider tests hold it open, and patches/ stays as it was", async () => {
		const repo = await forked();
		expect(await repo.tool(["rebase", "1.1.0"], { TESTS_FAIL: "1" })).toMatchObject(refused("provider tests fail"));
		expect(git(repo.root, "status", "--porcelain", "patches")).toBe("");
		expect((await repo.tool(["rebase", "--continue"])).exitCode).toBe(0);
	});

	test("an unknown release, a failed install or unexported work changes nothing", async () => {
		const repo = await forked();
		expect(await repo.tool(["rebase", "9.9.9"])).toMatchObject(refused("Could not find"));
		expect(await repo.tool(["rebase", "1.1.0"], { UNINSTALLABLE: "1.1.0" })).toMatchObject(refused("pnpm install"));
		repo.edit("draft");
		expect(await repo.tool(["rebase", "1.1.0"])).toMatchObject(refused("Export this work"));
		expect(await repo.tool(["rebase", "--abort"])).toMatchObject(refused("No rebase"));
		expect(git(repo.root, "status", "--porcelain")).toBe("");
	});
});
