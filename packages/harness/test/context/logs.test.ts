import { existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import { scratch } from "@lpi/testkit";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { asksForData } from "../../src/shared/logs/data.ts";
import { present } from "../../src/shared/logs/present.ts";
import { createStore } from "../../src/shared/logs/store.ts";
import { clipToTokens, estimateTokens } from "../../src/shared/window/tokens.ts";

const counter = { count: (text) => Math.ceil(estimateTokens(text)), clip: clipToTokens };
const show = (output, { command = "", ...options } = {}) =>
	present(output, { isLog: !asksForData(command), tokens: 8000, counter, save: () => "/full.txt", ...options });
const real = (name) => readFileSync(new URL(`../fixtures/logs/${name}.txt`, import.meta.url), "utf8");
const lines = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1)).join("\n");

afterEach(() => vi.unstubAllEnvs());

test.each([
	[
		"vitest-verbose",
		0.15,
		["× order.test.js > totals the order", '+   "total": 7,', "order.test.js:8:34", "48 passed (49)"],
	],
	["vitest", 0.25, ["× totals the order", "AssertionError: expected { total: 7", "1 failed | 11 passed"]],
	["pytest-v", 0.35, ["collected 49 items", "E       assert 7 == 6", "items loaded: 3", "1 failed, 48 passed"]],
	["pytest", 0.8, ["test_order.py ....F", "test_order.py:18: AssertionError", "1 failed, 48 passed"]],
	[
		"cargo-test",
		0.4,
		["warning: unused variable", "test order_total ... FAILED", "  left: 7", "at ./src/lib.rs:76:5", "48 passed"],
	],
	["go-test", 0.25, ["=== RUN   TestTotal\n    shop_test.go:15: items loaded: 3", "total = 7, want 6", "FAIL\tshop"]],
	["node-tap", 0.35, ["not ok 9 - totals the order", "expected: 6", "n.mjs:10:39", "# fail 1"]],
	[
		"make",
		0.7,
		["-o discount.o discount.c\ndiscount.c: In function", "‘rate’ undeclared", "unused variable", "Error 1"],
	],
	["npm", 0.1, ["added 14 packages"]],
	["tsc-pretty", 0.45, ["cart.ts:1:14 - error TS2322", "tax.ts:2:35 - error TS2339", "Found 12 errors"]],
])("%s shrinks, and keeps its failures and its summary", (name, share, kept) => {
	const shown = show(real(name));
	for (const text of kept) expect(shown).toContain(text);
	expect(shown).not.toContain("\x1b");
	expect(counter.count(shown)).toBeLessThan(counter.count(real(name)) * share);
	expect(show(real(name).replaceAll("\n", "\r\n"))).toBe(shown);
});

test("a progress bar leaves its last state", () => {
	const bar = Array.from({ length: 101 }, (_, at) => `Receiving objects: ${at}%`).join("\r");
	expect(show(`Cloning\n${bar}\rdone\n`)).toBe("Cloning\ndone\n[Full output: /full.txt]");
});

test.each([
	["python3 report.py", lines(200, (at) => `${at},widget ${at},ok,${at * 3}`)],
	["ls -l", lines(200, (at) => `-rw-r--r-- 1 me me ${at} Jan 1 file${at}.c`)],
	["grep -h ^ok results.tap", lines(200, (at) => `ok ${at} - case ${at}`)],
	["cd logs && cat go.log", lines(200, (at) => `--- PASS: Test${at} (0.00s)`)],
	["npm test 2>&1 | grep ✓", lines(200, (at) => ` ✓ case ${at}`)],
	["git --no-pager diff", lines(200, () => "+  retry the request")],
	["cat old-mac.csv", "a,1\rb,2\rc,3"],
])("the data that `%s` asked for is shown whole", (command, output) => {
	expect(show(output, { command })).toBe(output);
});

test("a log is still folded behind `tail`, or after a file is written", () => {
	const output = lines(200, (at) => `ok ${at} - case`);
	for (const command of [
		"npm test 2>&1 | tail -200",
		"cat > a.js <<EOF\n1\nEOF\nnpm test",
		"sed -i s/a/b/ x && make",
	]) {
		expect(show(output, { command })).toContain("[198 passing lines]");
	}
});

test.each([
	"grep -i pass results.txt",
	"grep -rn '=>' .",
	"awk '$3 > 5' results.txt",
	'jq -r ".[] | select(.ms > 5) | .line" all.json 2>/dev/null',
	"sqlite3 runs.db <<'EOF'\nselect line from runs where ms > 5;\nEOF",
	"LC_ALL=C sudo grep ok results.txt",
	"for f in *.tap; do cat $f; done",
	"git ls-files | xargs -n 9 cat",
	"(cd logs && timeout 5 rg ok)",
])("`%s` asks for data", (command) => expect(asksForData(command)).toBe(true));

test.each([
	"pytest -k 'parse|find|sort'",
	"python3 - <<EOF\nsort = 1\nrun()\nEOF",
	"sed -Ei s/a/b/ x; make",
	"grep -l a *.c > list && make",
	"",
])("`%s` makes a log", (command) => expect(asksForData(command)).toBe(false));

test.each([
	["test_case_# passed (3ms)", "test_case_# has not passed"],
	["[12:00:01] Test #: OK", "[12:00:01] Test #: NOT OK"],
	["[ OK ] case #", "[FAIL] case #"],
	["[#/300] Compiling src/m#.c", "[#/300] Compiling src/m#.c failed"],
	["Downloading pkg-#.tgz", "Downloading pkg-#.tgz: connection refused"],
])("a script's own `%s` is routine, and `%s` is not", (good, bad) => {
	const shown = show(lines(300, (at) => (at === 150 ? bad : good).replaceAll("#", `${at}`)));
	expect(shown).toContain(bad.replaceAll("#", "150"));
	expect(shown.split("\n")).toHaveLength(7);
});

test.each([9000, 90_000])("of %i like lines, the one that differs is kept, whatever its words", (count) => {
	const output = lines(count, (at) => (at === count / 2 ? "Prüfsumme weicht ab" : `Block ${at} gelesen`));
	expect(show(output, { tokens: 400 })).toContain("Prüfsumme weicht ab");
});

test("a flood of one error does not hide another, and a gap names its lines", () => {
	const shown = show(
		lines(20_000, (at) => (at === 15_000 ? "KeyError: 'rate'" : `ERROR attempt ${at} was refused`)),
		{ tokens: 600 },
	);
	expect(shown).toMatch(/\[lines \d+-14997 left out\]\n.*14998.*\n.*14999.*\nKeyError: 'rate'\n/);
});

test("of a runaway output the failure in the middle is kept, with its line numbers", () => {
	const shown = show(`${"y\n".repeat(400_000)}fatal: out of memory\n${"y\n".repeat(400_000)}`, { tokens: 300 });
	expect(shown).toMatch(/\[lines \d+-399998 left out\]\ny\ny\nfatal: out of memory\n/);
});

test("one huge line keeps its start and the failure in it", () => {
	const shown = show(`start ${"x1,".repeat(90_000)} fatal: disk full ${"y2,".repeat(90_000)}`, { tokens: 300 });
	expect(shown).toMatch(/^start .*fatal: disk full/);
});

const anyLine = fc.oneof(
	fc.string({ unit: "binary", maxLength: 80 }),
	fc.constantFrom("ok 1 - fine", "   Compiling a v1.0", "Error: bad", "\x1b[31mred\x1b[0m", "9".repeat(3000), ""),
);

test("any output fits its tokens, and names the file whenever a line is missing", async () => {
	await fc.assert(
		fc.property(
			fc.array(anyLine, { maxLength: 200, size: "max" }),
			fc.integer({ min: 96, max: 2000 }),
			(all, tokens) => {
				const shown = show(all.join("\n"), { tokens });
				expect(counter.count(shown)).toBeLessThanOrEqual(tokens);
				const plain = all.filter((line) => /^[ -~]*$/.test(line));
				if (!plain.every((line) => shown.includes(line))) expect(shown).toMatch(/\[Full output: \/full.txt\]$/);
			},
		),
	);
});

test("a failure anywhere in a long log is kept, with the first and the last line", async () => {
	await fc.assert(
		fc.property(fc.integer({ min: 2, max: 999 }), fc.integer({ min: 200, max: 3000 }), (where, tokens) => {
			const output = lines(1000, (at) => (at === where ? "panic: index out of range" : `step ${at} is under way`));
			const shown = show(output, { tokens });
			for (const text of ["step 1 is", "panic: index out of range", "step 1000 is"]) expect(shown).toContain(text);
		}),
		{ numRuns: 40 },
	);
});

test("saved output is private and capped, and goes after a week", () => {
	vi.stubEnv("PI_CODING_AGENT_DIR", scratch());
	const path = createStore()(`first\n${"x".repeat(20 * 2 ** 20)}\nlast`) ?? "";
	expect(statSync(path).mode & 0o777).toBe(0o600);
	expect(statSync(path).size).toBeLessThan(16.1 * 2 ** 20);
	expect(readFileSync(path, "utf8").replace(/x+/g, "")).toMatch(/^first\n+\[\d+ bytes were not kept\]\n+last$/);
	utimesSync(path, 0, 0);
	createStore()("newer");
	expect(existsSync(path)).toBe(false);
});

test("a disk that refuses the file does not fail the command", () => {
	vi.stubEnv("PI_CODING_AGENT_DIR", scratch({ lpi: "a file where the folder should be" }));
	const save = () => createStore()("text");
	expect(show(real("go-test"), { save })).toMatch(/want 6.*could not be saved/s);
});
