import { type ChildProcess, execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { launch, reads, runs, says, scenario, scratch, uses, writeFiles, writes } from "@lpi/testkit";
import { expect, test } from "vitest";

const COMMIT = "git init -q . && git add -A && git -c user.name=a -c user.email=a@b commit -qm one";
const sh = (cwd, script) => execFileSync("sh", ["-c", script], { cwd, encoding: "utf8" });
const undo = ({ cwd, home }, ...args) => launch(["undo", ...args], { cwd, home });
const fingerprint = (cwd) => sh(cwd, "find . -type f -exec cksum {} + | sort; find . -type l | sort");
const storeOf = ({ home }) => {
	const projects = join(home, ".pi/agent/lpi/projects");
	return join(projects, readdirSync(projects)[0], "snapshots-v1");
};

function project(files, setUp) {
	const cwd = scratch(files);
	sh(cwd, setUp);
	return cwd;
}

test("undo takes back tool and shell changes, leaves the repository as it was, and can be undone", async () => {
	const cwd = project(
		{ "a.txt": "a", "src/b.txt": "b", "c.txt": "c" },
		`${COMMIT} && echo staged > c.txt && git add c.txt`,
	);
	const before = fingerprint(cwd);
	const run = await scenario(
		[reads("a.txt"), writes("a.txt", "new"), runs("rm -r src; mkdir -p x/y; echo n > x/y/n.txt")],
		{ cwd },
	);
	const after = fingerprint(cwd);

	const { stdout, exitCode } = await undo(run);
	expect(stdout).toMatch(
		/3 files .* before "Do the task.":\n {2}restored a.txt\n {2}brought back src\/b.txt\n {2}removed x/,
	);
	expect([exitCode, fingerprint(cwd), existsSync(join(cwd, "x"))]).toEqual([0, before, false]);
	await undo(run);
	expect(fingerprint(cwd)).toBe(after);
});

test("bytes, modes, links and odd names come back, whatever git is told to convert", async () => {
	const cwd = project(
		{
			".gitattributes": "* text=auto eol=lf ident filter=x\n",
			"dos.txt": "a\r\n$Id: 1 $\r\n",
			'é "q"\n*.txt': "odd",
			key: "k",
			run: "r",
		},
		`chmod 600 key; chmod 755 run; ln -s dos.txt link; printf x > "$(printf 'caf\\351')" || true`,
	);
	const before = fingerprint(cwd);
	const run = await scenario([runs("rm ./*; mkdir key; echo in > key/file")], {
		cwd,
		homeFiles: { ".gitconfig": '[core]\nautocrlf=true\n[filter "x"]\nclean=false\nrequired=true\n' },
	});
	await undo(run);
	expect(fingerprint(cwd)).toBe(before);
	expect([statSync(join(cwd, "key")).mode & 0o777, statSync(join(cwd, "run")).mode & 0o100]).toEqual([0o600, 0o100]);
	expect(readlinkSync(join(cwd, "link"))).toBe("dos.txt");
});

test("ignored files stay, even when the model has removed their rule", async () => {
	const files = { ".gitignore": ".env\ndata/\n*.log\n", ".env": "secret", "data/big": "rows", "logs/a.log": "l" };
	const run = await scenario([runs("rm .gitignore; echo n > logs/new.txt")], { files });
	await undo(run);
	for (const [name, content] of Object.entries(files)) expect(run.file(name)).toBe(content);
	expect(run.file("logs/new.txt")).toBeUndefined();

	writeFiles(run.cwd, { ".env": "newer" });
	await undo(run);
	expect([run.file(".gitignore"), run.file(".env")]).toEqual([undefined, "newer"]);
});

test("a file that the model has since ignored is saved before it is overwritten", async () => {
	const run = await scenario([runs("echo notes > .gitignore; printf new > notes")], { files: { notes: "old" } });
	await undo(run);
	expect(run.file("notes")).toBe("old");
	await undo(run);
	expect(run.file("notes")).toBe("new");
});

test("ignored files in the way of a restore are kept and named", async () => {
	const run = await scenario([runs("rm out; mkdir out; printf x > out/a.log")], {
		files: { ".gitignore": "*.log", out: "o" },
	});
	const { stdout, exitCode } = await undo(run);
	expect([exitCode, run.file("out/a.log")]).toEqual([1, "x"]);
	expect(stdout).toContain("could not restore out");
});

test("nested repositories, submodules and files tracked in spite of a rule are covered", async () => {
	const cwd = project(
		{ "sub/s.txt": "s", "kept.log": "k" },
		`(cd sub && ${COMMIT}) && (${COMMIT}) 2>/dev/null && echo '*.log' > .gitignore && git init -q inner && printf i > inner/i.txt`,
	);
	const run = await scenario([runs("echo x | tee sub/s.txt inner/i.txt kept.log")], { cwd });
	await undo(run);
	expect(["sub/s.txt", "inner/i.txt", "kept.log"].map(run.file)).toEqual(["s", "i", "k"]);
});

test("a project that the repository above it ignores is covered", async () => {
	const cwd = join(project({ ".gitignore": "*\n", "app/a.txt": "a" }, "git init -q ."), "app");
	const run = await scenario([runs("printf b > a.txt")], { cwd });
	expect((await undo(run)).stdout).toContain("restored a.txt");
	expect(run.file("a.txt")).toBe("a");
});

test("a folder that became a link is restored without writing through the link", async () => {
	const elsewhere = scratch({ "a.txt": "theirs" });
	const cwd = project({ "lib/a.txt": "ours" }, COMMIT);
	const run = await scenario([runs(`rm -r lib; ln -s ${elsewhere} lib`)], { cwd });
	await undo(run);
	expect([run.file("lib/a.txt"), readFileSync(join(elsewhere, "a.txt"), "utf8")]).toEqual(["ours", "theirs"]);
});

test("the user's later edits to other files stay, and those to the same file can be had back", async () => {
	const run = await scenario([runs("printf model > a.txt")], { files: { "a.txt": "a", "sub/b.txt": "b" } });
	writeFiles(run.cwd, { "a.txt": "model and user", "sub/b.txt": "user", "mine.txt": "mine" });
	const { stdout } = await undo({ ...run, cwd: join(run.cwd, "sub") });
	expect(stdout).toContain("restored a.txt (it had later edits too)");
	expect(["a.txt", "sub/b.txt", "mine.txt"].map(run.file)).toEqual(["a", "user", "mine"]);
	await undo(run);
	expect(run.file("a.txt")).toBe("model and user");
});

test("each prompt that changes something is a step, and only the newest are kept", async () => {
	const script = ["1", "2", "3"].flatMap((n) => [runs(`printf ${n} > n`), says("Done.")]);
	const run = await scenario([...script, runs("ls")], {
		prompt: ["one", "two", "three", "look"],
		settings: { undo: { keep: 2 } },
	});
	expect((await undo(run, "--list")).stdout).toMatch(/^ 1 .* "three"\n 2 .* "two"\n$/);
	expect(await undo(run, "3")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("oldest step") });
	await undo(run, "2");
	expect(run.file("n")).toBe("1");
});

test("the content of dropped steps is freed after a day", async () => {
	const options = { settings: { undo: { keep: 2 } }, cwd: scratch({ n: "first" }), home: scratch() };
	const blob = sh(options.cwd, "git hash-object n").trim();
	await scenario([runs("printf 1 > n"), says("Done."), runs("printf 2 > n")], { ...options, prompt: ["a", "b"] });
	const object = join(storeOf(options), "objects", blob.slice(0, 2), blob.slice(2));
	sh(storeOf(options), "touch -t 200001010000 pruned objects/??/*");
	await scenario([runs("printf 3 > n")], options);
	expect(existsSync(object)).toBe(false);
	expect((await undo(options, "2")).exitCode).toBe(0);
});

test("a subagent's changes belong to the prompt's step, and lpi's own state to none", async () => {
	const cwd = scratch({ "home/a": "" });
	const script = [writes("a", "1"), uses("task", { prompt: "Write b." }), writes("b", "2"), says("Wrote b.")];
	const run = await scenario(script, { cwd, home: join(cwd, "home") });
	expect((await undo(run)).stdout).toMatch(/^2 files .*\n {2}removed a\n {2}removed b\n/);
});

test("a run that was killed can be undone", async () => {
	let lpi: ChildProcess;
	const kill = () => {
		lpi.kill("SIGKILL");
		return says("");
	};
	const run = await scenario([runs("printf b > a.txt"), kill], {
		files: { "a.txt": "a" },
		onSpawn: (child) => (lpi = child),
	});
	expect((await undo(run)).stdout).toContain("restored a.txt");
	expect(run.file("a.txt")).toBe("a");
});

test("a kill in mid-snapshot leaves nothing in the next one's way", async () => {
	const git = sh(".", "command -v git").trim();
	const lethal = `#!/bin/sh\ncase "$*" in *write-tree) touch "$GIT_INDEX_FILE.lock"; kill -9 $PPID; exit;; esac\nexec ${git} "$@"`;
	const env = { PATH: `${project({ git: lethal }, "chmod +x git")}:${process.env.PATH}` };
	const killed = await scenario([writes("b", "b")], { files: { a: "a" }, env });
	expect([killed.exitCode, killed.file("b")]).toEqual([null, undefined]);
	const run = await scenario([runs("rm a")], { cwd: killed.cwd, home: killed.home });
	expect((await undo(run)).stdout).toContain("brought back a");
});

test("two runs at once both get their snapshot", async () => {
	const where = { cwd: scratch({ "a.txt": "a" }), home: scratch() };
	const both = await Promise.all(["x", "y"].map((name) => scenario([writes(name, name)], where)));
	expect(both.map(({ stderr }) => stderr).join("")).not.toContain("Undo is off");
	await undo(where, "2");
	expect(readdirSync(where.cwd)).toEqual(["a.txt"]);
});

test("/undo restores and tells the model", async () => {
	const run = await scenario([runs("printf b > a.txt"), says("Done.")], {
		files: { "a.txt": "a" },
		prompt: ["change", "/undo", "go on"],
	});
	expect(run.file("a.txt")).toBe("a");
	expect(run.told).toContain('put files back as they were before "change": a.txt');
});

test.each([
	["too many files", () => ({ files: { a: "", b: "", c: "" }, settings: { undo: { maxFiles: 2 } } }), "the limit is 2"],
	[
		"too much data",
		() => ({ files: { big: "x".repeat(2e6) }, settings: { undo: { maxMegabytes: 1 } } }),
		"such as big",
	],
	["the home folder", (folder = scratch()) => ({ cwd: folder, home: folder }), "not a project's own folder"],
	["no git", () => ({ env: { PATH: scratch() } }), "git is not installed"],
])("with %s the work goes on and lpi says once that undo is off", async (_case, options, cause) => {
	const run = await scenario([writes("x", "1"), says("Done."), writes("y", "2")], { ...options(), prompt: ["a", "b"] });
	expect([run.exitCode, run.file("y")]).toEqual([0, "2"]);
	expect(run.stderr.match(/Undo is off: .*/g)).toEqual([expect.stringContaining(cause)]);
});

test("lpi undo says when there is nothing to undo, and refuses what it does not know", async () => {
	const where = { cwd: scratch(), home: scratch() };
	expect(await undo(where)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Nothing to undo") });
	for (const word of ["0", "last", "--all"]) expect((await undo(where, word)).exitCode).toBe(2);
});
