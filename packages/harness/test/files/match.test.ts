import * as fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { parse, spliced } from "../../src/files/document.ts";
import { codecOf, UTF8 } from "../../src/files/encoding.ts";
import { findEdit } from "../../src/files/match.ts";
import { explainMiss } from "../../src/files/miss.ts";

function edited(text, oldText, newText) {
	const matches = findEdit(text, { oldText, newText });
	return matches.length === 1 ? spliced(parse(Buffer.from(text), UTF8), matches).toString() : matches.length;
}

const PYTHON = "class A:\n    def f(self):\n        if x:\n            a()\n        return 1\n";
const GO = "func f() {\n\tif x {\n\t\treturn 1\n\t}\n}\n";

test.each([
	[
		"spaces for tabs, with a deeper line",
		GO,
		"  if x {\n    return 1\n  }",
		"  if x {\n    for {\n      g()\n    }\n  }",
		"func f() {\n\tif x {\n\t\tfor {\n\t\t\tg()\n\t\t}\n\t}\n}\n",
	],
	[
		"tabs for spaces",
		PYTHON,
		"\t\tif x:\n\t\t\ta()",
		"\t\tif x:\n\t\t\ta()\n\t\tb()",
		PYTHON.replace("a()", "a()\n        b()"),
	],
	[
		"a block moved to the margin",
		PYTHON,
		"if x:\n    a()\nreturn 1",
		"if x:\n    a()\n    b()\nreturn 2",
		PYTHON.replace("a()", "a()\n            b()").replace("1", "2"),
	],
	[
		"two spaces for four",
		PYTHON,
		"if x:\n  a()",
		"if x:\n  if y:\n    a()",
		PYTHON.replace("a()", "if y:\n                a()"),
	],
	["no indentation at all", GO, "if x {\nreturn 1\n}", "if x {\nreturn 2\n}", GO.replace("1", "2")],
	[
		"only the first line trimmed",
		PYTHON,
		"if  x:\n            a()",
		"if y:\n            a()\n        b()",
		PYTHON.replace("x:", "y:").replace("a()", "a()\n        b()"),
	],
	[
		"one line too shallow, with more after it",
		PYTHON,
		"    return 1",
		"    b()\n    return 1",
		PYTHON.replace("return", "b()\n        return"),
	],
	["a line taken out of its block", PYTHON, "if x:\n    a()", "a()", PYTHON.replace("if x:\n            ", "")],
	["whole lines deleted", PYTHON, "if x:\n  a()\n", "", PYTHON.replace("        if x:\n            a()\n", "")],
	["spacing in a line", "x = f(a, b) + 1\n", "f(a,b)", "g(a, b)", "x = g(a, b) + 1\n"],
	[
		"spacing in part of a line that stays",
		"a(); b( 1 ); c()\nd()\n",
		"b(1); c()\nd()",
		"b(1); c()\ne()",
		"a(); b( 1 ); c()\ne()\n",
	],
	["trailing spaces and a blank line", "a  \n\nb\nc\n", "a\nb\n", "a\nB\n", "a  \nB\nc\n"],
	[
		"plain quotes for curly ones",
		"say “hi” now\nend\n",
		'say "hi" now\nend',
		'say "hi" now\nEND',
		"say “hi” now\nEND\n",
	],
	["a line that the file wraps", "f(\n  a,\n  b\n);\n", "f(a, b);", "g(a);", "g(a);\n"],
	[
		"numbers from cat -n",
		GO,
		"     2\t\tif x {\n     3\t\t\treturn 1",
		"     2\t\tif y {\n     3\t\t\treturn 1",
		GO.replace("x", "y"),
	],
	[
		"numbers in the old text only",
		PYTHON,
		"3:         if x:\n4:             a()",
		"        if y:\n            a()",
		PYTHON.replace("x:", "y:"),
	],
	["numbers before a bar", GO, "3 | return 1", "3 | return 2", GO.replace("1", "2")],
	["a replacement pattern", "a\n", "a", "$& $1", "$& $1\n"],
])("%s", (_, text, oldText, newText, expected) => expect(edited(text, oldText, newText)).toBe(expected));

test.each([
	["twice exactly", "a()\na()\n", "a()", 2],
	["twice but for indentation", "\ta( )\n  a( )\n", "a()", 2],
	["overlapping itself", "aaa", "aa", 2],
	["inside longer words", "max = 10\n", "x=1", 0],
	["two words for one", "returnx\n", "return x", 0],
	["another word", GO, "if y {", 0],
	["another key that is a number", '{\n  2: "a",\n}\n', '1: "a",', 0],
	["only white space", GO, "  \n", 0],
])("no single match: %s", (_, text, oldText, count) => expect(edited(text, oldText, "z")).toBe(count));

test("a miss shows the nearest lines", () => {
	const text = Array.from({ length: 200 }, (_, n) => (n === 120 ? "const total = price * count;" : `log(${n});`)).join(
		"\n",
	);
	const told = explainMiss(text, { oldText: "let total = price * amount;", newText: "x" }, []);
	expect(told).toContain("from line 120:\nlog(119);\nconst total = price * count;\nlog(121);");
});

test("a megabyte that nearly matches everywhere is searched in one pass", () => {
	expect(edited("0, ".repeat(350_000), `${"0,".repeat(50_000)}1`, "")).toBe(0);
});

describe("bytes outside an edit never change", () => {
	const around = async (before, after, encode = (text) => Buffer.from(text)) => {
		const bytes = Buffer.concat([before, encode(" @old@ "), after]);
		const codec = await codecOf(bytes);
		fc.pre(codec !== undefined);
		const document = parse(bytes, codec);
		const matches = findEdit(document.text, { oldText: "@old@", newText: "@new one@" });
		expect(spliced(document, matches)).toEqual(Buffer.concat([before, encode(" @new one@ "), after]));
	};

	test("in any bytes", async () => {
		const bytes = fc.array(fc.oneof(fc.integer({ min: 32, max: 254 }), fc.constantFrom(10, 13))).map(Buffer.from);
		await fc.assert(
			fc.asyncProperty(bytes, bytes, (before, after) => around(before, after)),
			{ numRuns: 300 },
		);
	});

	test.each(["utf-8", "utf-16le", "utf-16be"])("in %s with a BOM and any line ends", async (name) => {
		const text = fc.array(fc.constantFrom("a", "é", "😀", "\n", "\r\n", "\r", "\t")).map((parts) => parts.join(""));
		const encode = (part) => iconv.encode(part, name);
		await fc.assert(
			fc.asyncProperty(text, text, (before, after) => around(encode(`\ufeff${before}`), encode(after), encode)),
		);
	});

	test("when the edit is indented in another way", async () => {
		const line = fc.record({ depth: fc.nat(3), end: fc.constantFrom("\n", "\r\n", " \n") });
		const unit = fc.constantFrom("\t", "  ", "    ");
		await fc.assert(
			fc.property(fc.array(line, { minLength: 2 }), fc.nat(), unit, unit, (lines, pick, real, given) => {
				const at = pick % (lines.length - 1);
				const text = lines.map(({ depth, end }, n) => `${real.repeat(depth)}f${n}();${end}`).join("");
				const oldText = [at, at + 1].map((n) => `${given.repeat(lines[n].depth)}f${n}();`).join("\n");
				const document = parse(Buffer.from(text), UTF8);
				const matches = findEdit(document.text, { oldText, newText: oldText.replace(`f${at + 1}(`, "g(") });
				expect(spliced(document, matches).toString()).toBe(text.replace(`f${at + 1}(`, "g("));
			}),
			{ numRuns: 300 },
		);
	});
});

test.each([
	["windows-1252", "# Größe für café, 5 €\nsize = 2\n"],
	["windows-1252", "é = 1\n"],
	["shift_jis", "// 設定ファイルを読み込みます。\nint size = 2;\n"],
	["shift_jis", "name = 日本語\nsize = 2\n"],
	["shift_jis", 'print("こんにちは")\n'],
	["euc-jp", "// 設定ファイルを読み込みます。これはテストです。\nint size = 2;\n"],
	["gb18030", "// 这是一个读取配置文件的函数，我们在这里使用它。\nint size = 2;\n"],
	["euc-kr", "// 이 함수는 설정 파일을 읽고 그 결과를 반환합니다.\nint size = 2;\n"],
	["windows-1251", "// Эта функция читает файл настроек и возвращает результат.\nint size = 2;\n"],
])("%s is read as text: %j", async (name, text) => {
	const bytes = iconv.encode(text, name);
	expect(parse(bytes, await codecOf(bytes)).text).toBe(text);
});
