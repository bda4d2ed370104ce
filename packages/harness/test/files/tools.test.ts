import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, edits, reads, runs, says, scenario, scratch, together, writes } from "@lpi/testkit";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";

const source = (lines) =>
	Array.from({ length: lines }, (_, n) => `export const value${n + 1} = compute(${n});\n`).join("");
/** The user saves a file while the model works on this reply. */
const meanwhile =
	(name, content, reply) =>
	(_, { cwd }) => {
		writeFileSync(join(cwd, name), content);
		return reply;
	};
const PIXEL = Buffer.from(
	"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
	"base64",
);

describe("edit and write", () => {
	test.each([
		["latin1", "café\r\nb\nsize = 2\r\n"],
		["shift_jis", "// 表示を設定します\nsize = 2\n"],
		["utf-16le", "\ufeff漢字\r\nsize = 2\r\n"],
		["utf-16be", "\ufeff漢字\nsize = 2\n"],
	])("a %s file is read as text, and only the edit changes", async (name, text) => {
		const run = await scenario([reads("a"), edits("a", "size = 2", "size = 3")], {
			files: { a: iconv.encode(text, name) },
		});
		expect(run.results).toEqual([text.replace(/\ufeff|\r/g, ""), "Edited."]);
		expect(run.bytes("a")).toEqual(iconv.encode(text.replace("2", "3"), name));
	});

	test("a letter that the file's encoding lacks is refused", async () => {
		const bytes = Buffer.from("café\n", "latin1");
		const run = await scenario([edits("a", "café", "漢")], { files: { a: bytes } });
		expect(run.told).toContain('has no "漢"');
		expect(run.bytes("a")).toEqual(bytes);
	});

	test("a rewrite goes through a link and keeps the BOM, the line ends and the mode", async () => {
		const cwd = scratch({ "real/a.cmd": "\ufeffone\r\ntwo\r\n" });
		chmodSync(join(cwd, "real/a.cmd"), 0o775);
		symlinkSync("real/a.cmd", join(cwd, "link"));
		symlinkSync("real/new.txt", join(cwd, "dangling"));
		const before = statSync(join(cwd, "real/a.cmd"));
		const run = await scenario([reads("real/a.cmd"), writes("link", "one\nthree\n"), writes("dangling", "new")], {
			cwd,
		});
		const after = statSync(join(cwd, "real/a.cmd"));
		expect(run.file("real/a.cmd")).toBe("\ufeffone\r\nthree\r\n");
		expect(after.mode).toBe(before.mode);
		expect(after.ino, "replaced in one step, not written in place").not.toBe(before.ino);
		expect(lstatSync(join(cwd, "link")).isSymbolicLink()).toBe(true);
		expect(readdirSync(join(cwd, "real"))).toEqual(["a.cmd", "new.txt"]);
	});

	test("several edits apply together or not at all, and may build on each other", async () => {
		const both = (...pairs) =>
			calls("edit", { path: "a", edits: pairs.map(([oldText, newText]) => ({ oldText, newText })) });
		const run = await scenario(
			[
				both(["one", "1"], ["three four", "3"]),
				both(["one\ntwo", "x"], ["two", "y"]),
				both(["two", "2b"], ["2b", "2c"]),
			],
			{ files: { a: "one\ntwo\nthree fore\n" } },
		);
		expect(run.results[0]).toMatch(/^Nothing changed. edits\[1\].oldText is not in the file.*three fore/s);
		expect(run.results[1]).toContain("overlap");
		expect(run.file("a")).toBe("one\n2c\nthree fore\n");
	});

	test("a rewrite that skips the rest of the file with a comment is refused", async () => {
		const skipping = (comment) => writes("a", `const a = 1;\n${comment}\n`);
		const spread = "f({\n\t...rest,\n\t...other,\n\t...existing\n});\n";
		const script = [
			reads("a"),
			skipping("// ... existing code ..."),
			skipping("# Rest of the file stays the same"),
			writes("a", spread),
		];
		const run = await scenario(script, { files: { a: source(9) } });
		expect(run.results.slice(1).map((result) => result.startsWith("Not written"))).toEqual([true, true, false]);
	});

	test("parallel calls on one file run in order", async () => {
		const steps = Array.from({ length: 12 }, (_, n) => edits(n % 2 ? "d/a" : "./d/a", `<${n}>`, `${n} <${n + 1}>`));
		const run = await scenario([together(writes("d/a", "<0>"), ...steps, reads("d/a"))]);
		expect(run.results.at(-1)).toBe("0 1 2 3 4 5 6 7 8 9 10 11 <12>");
	});
});

describe("freshness", () => {
	const files = { a: "precious\n" };

	test("an unread file is written only after a read whose result the model has seen", async () => {
		const run = await scenario(
			[writes("a", "1"), together(reads("a"), writes("a", "2")), writes("a", "3"), writes("a", "4")],
			{ files },
		);
		expect(run.results).toEqual([
			expect.stringContaining("Read it first"),
			"precious\n",
			expect.stringContaining("Not written"),
			"Written.",
			"Written.",
		]);
	});

	test("a change by the user stops a write, also after an edit; saving the same content does not", async () => {
		const run = await scenario(
			[
				reads("a"),
				meanwhile("a", "precious\n", writes("a", "one\n")),
				meanwhile("a", "one\nmine\n", edits("a", "one", "two")),
				writes("a", "lost"),
			],
			{ files },
		);
		expect(run.results[1]).toBe("Written.");
		expect(run.results[3]).toContain("has changed since you read it");
		expect(run.file("a")).toBe("two\nmine\n");
	});

	test("a file of which only a part was read is not replaced", async () => {
		const part = (offset) => calls("read", { path: "a", offset, limit: 5 });
		const run = await scenario([part(1), writes("a", "x"), part(6), writes("a", "y")], { files: { a: source(10) } });
		expect(run.results[1]).toContain("from line 6");
		expect(run.file("a")).toBe("y");
	});

	test("a file that the model printed or typed in the shell needs no read, but one that it only named does", async () => {
		const run = await scenario(
			[
				runs("cat a; cat > b <<'END'\nline\nEND\necho hi > c; touch d; wc -l e"),
				together(...[..."abcde"].map((name) => writes(name, "new"))),
			],
			{ files: { ...files, e: "1\n" } },
		);
		expect([..."abcde"].map(run.file)).toEqual(["new", "new", "new", "new", "1\n"]);
	});

	test("what was read is remembered by a continued session", async () => {
		const { cwd, home } = await scenario([together(reads("a"), reads("b"), reads("c"))], {
			files: { ...files, b: "b\n", c: source(50) },
		});
		const run = await scenario([together(writes("a", "new"), writes("b", "new"), reads("c"))], {
			cwd,
			home,
			args: ["--continue"],
			files: { b: "mine\n" },
		});
		expect([run.file("a"), run.file("b")]).toEqual(["new", "mine\n"]);
		expect(run.results.at(-1)).toContain("Unchanged");
	});
});

describe("read", () => {
	test("a re-read gives only what changed", async () => {
		const run = await scenario(
			[reads("a"), reads("a"), edits("a", "compute(70)", "changed()"), reads("a"), reads("a")],
			{ files: { a: source(200) } },
		);
		expect(run.results[0]).toBe(source(200));
		expect(run.results[1]).toMatch(/^Unchanged/);
		expect(run.results[3]).toContain("+export const value71 = changed();");
		expect(run.results[3].length).toBeLessThan(400);
		expect(run.results[4]).toMatch(/^Unchanged/);
	});

	test("once a read has left the context, the file is sent whole again and may still be written", async () => {
		const names = [..."abcdefghij"];
		const files = Object.fromEntries(names.map((name) => [name, source(110).replaceAll("value", name)]));
		const run = await scenario([...names.map(reads), writes("b", "new"), reads("a"), says("Done.")], {
			files,
			window: 8192,
		});
		expect(JSON.stringify(run.requests.at(-2))).not.toContain("a55 =");
		expect(run.results.at(-1)).toContain("a55 =");
		expect(run.file("b")).toBe("new");
	});

	test("the pages of a file that does not fit add up to the file", async () => {
		const pages = [];
		await scenario(
			({ messages }, { turn }) => {
				const [, text, next] = /^(.*?)(?:\n\[Lines \d+-\d+ of 1200\. Next: offset=(\d+)\].*)?$/s.exec(
					messages.at(-1).content,
				);
				if (turn > 0) pages.push(text);
				return turn === 0 || next ? calls("read", { path: "a", offset: Number(next ?? 1) }) : says("Done.");
			},
			{ files: { a: source(1200) }, window: 32_768 },
		);
		expect(pages.length).toBeGreaterThan(1);
		expect(pages.join("")).toBe(source(1200));
	});

	test("what is no text file gets one line", async () => {
		const cwd = scratch({ "folder/a": "", "a.bin": Buffer.of(1, 0, 200), "Notes.md": "x", "a.png": PIXEL, empty: "" });
		execFileSync("mkfifo", [join(cwd, "pipe")]);
		const names = [
			"folder",
			"a.bin",
			"pipe",
			"/dev/zero",
			"notes.txt",
			"/made/up/folder/a",
			"nothing",
			"a.png",
			"empty",
		];
		const run = await scenario([together(...names.map(reads), writes("pipe", "x"), edits("a.bin", "a", "b"))], { cwd });
		const words = [
			"folder",
			"binary",
			"pipe",
			"device",
			"Did you mean Notes.md",
			"Did you mean folder/a",
			"has: Notes.md, a.bin",
			"cannot see",
			"is empty",
			"pipe",
			"binary",
		];
		expect(run.results).toEqual(words.map((word) => expect.stringMatching(`^.*${word}.*$`)));
	});

	test("an image reaches a model that can see, under the name that a model would type", async () => {
		const run = await scenario([reads("Shot at 9.41 AM.png")], {
			files: { "Shot at 9.41\u202fAM.png": PIXEL },
			vision: true,
		});
		expect(JSON.stringify(run.requests.at(-1))).toContain("data:image/png");
	});

	test("a huge log is paged from any line, and a one-line bundle is sampled", async () => {
		const files = {
			"big.log": `${"a line of the log\n".repeat(1_200_000)}the last line\n`,
			"bundle.js": "f(a);".repeat(1e6),
		};
		const at = (offset) => calls("read", { path: "big.log", offset, limit: 2 });
		const run = await scenario([at(7), at(1_200_001), at(2e6), reads("bundle.js")], { files });
		expect(run.results[0]).toContain("Next: offset=9");
		expect(run.results[1]).toBe("the last line\n");
		expect(run.results[2]).toContain("only 1,200,001 lines");
		expect(run.results[3]).toContain("too long to show");
		expect(run.results[3].length).toBeLessThan(20_000);
	});
});
