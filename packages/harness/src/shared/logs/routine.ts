/** Lines that say only that all is well, by what a fold calls them. Each row has a real line beside it. */
const ROUTINE: Record<string, RegExp[]> = {
	passing: [
		/^\s*[✓✔√] /, // ✓ cart.test.js > adds an item 1ms (vitest, jest, mocha, node:test)
		/^\s*ok \d+(?: |$)/, // ok 12 - adds an item (TAP, bats)
		/^\s*# Subtest: |^ {2,}(?:---|\.\.\.|duration_ms: [\d.]+|type: '\w+')$/, // node:test's frame around a TAP line
		/^(?=\S*::).* PASSED(?: +\[ *\d+%\])?$/, // test_cart.py::test_adds PASSED [ 10%]
		/^(?:\[gw\d+\] \[ *\d+%\] )?PASSED \S+::/, // [gw0] [ 10%] PASSED test_cart.py::test_adds
		/^(?:\S+ )?[.s]+ +\[ *\d+%\]$/, // test_cart.py ....   [ 24%]
		/ \.\.\. ok$/, // test cart::adds ... ok (cargo, unittest)
		/^\s*(?:=== (?:RUN|PAUSE|CONT) |--- PASS: )/, // --- PASS: TestAdds (0.00s)
		/^(?:ok {2}|\? {3})\t\S+\t/, // ok  	shop/cart	0.005s
		/^\s*(?:PASS:?|\[PASS\]|\(pass\)) +\S/, // PASS src/cart.test.js (jest, automake, nextest, bun)
		/^\[ +(?:RUN|OK) +\] /, // [       OK ] Cart.Adds (0 ms) (GoogleTest)
		/^ *\d+\/\d+ Test +#\d+: .* Passed |^ +Start +\d+: /, // 3/40 Test #3: adds ....   Passed    0.01 sec (CTest)
	],
	build: [
		/^ +(?:Compiling|Checking|Fresh|Documenting) \S+ v\d/, //    Compiling itoa v1.0.19
		/^(?:\S*[/-])?(?:cc|gcc|g\+\+|c\+\+|clang|clang\+\+)(?:-\d+)? (?:.* )?-[co] /, // cc -O2 -c -o cart.o cart.c
		/^ +(?:CC|CXX|AR|LD|CCLD|GEN) +\S+$/, //   CC       cart.o
		/^\[ *\d+(?:%|\/\d+)\] (?:Building|Compiling|Linking|Built target|Generating) /, // [ 12%] Building C object cart.o
		/^make(?:\[\d+\])?: (?:Entering|Leaving|Nothing to be done)/, // make[1]: Entering directory '/shop'
		/^> Task :\S+(?: UP-TO-DATE| NO-SOURCE| FROM-CACHE)?$/, // > Task :compileJava UP-TO-DATE
	],
	download: [
		/^ +Download(?:ing|ed) \S/, //   Downloaded hex v0.4.3 (cargo, pip)
		/^go: downloading /, // go: downloading github.com/google/uuid v1.6.0
		/^npm http (?:fetch \w+ [23]\d\d|cache) /, // npm http fetch GET 200 https://… 25ms (cache miss)
		/^Progress: resolved \d/, // Progress: resolved 12, reused 10, downloaded 2, added 0 (pnpm)
		/^(?:Collecting|Requirement already satisfied:| +Using cached) \S|^ +━+ /, // Collecting six (pip)
		/^(?:Get|Hit):\d+ |^(?:Selecting previously|Preparing to unpack) |^(?:Unpacking|Setting up) \S+ \(/, // apt
		/^(?:\[INFO\] )?Download(?:ing|ed) from \S+: /, // [INFO] Downloaded from central: https://… (Maven)
	],
	internal: [
		/^\s+(?:at )?\S.*[ (]node:internal\//, //     at Module._load (node:internal/modules/cjs/loader:1128:12)
		/^ +at \/rustc\/|^ +\d+: (?:core|std|__rustc)::|^ +\d+: <.* as core::/, //    1: core::panicking::panic_fmt
	],
};

/** The same in the words of any script. These are loose, so they hold only for a line with no hint of trouble or of columns. */
const LOOSE: Record<string, RegExp[]> = {
	passing: [
		/^\W*(?:\[[^\]]*\] )?(?:test|case|spec|check).*[ :.](?:passed|pass|ok)(?: +(?:in )?[([]?[\d.]+ ?m?s[)\]]?)?\.?$/i, // test 12: passed (3 ms)
		/^\s*(?:\[ *(?:OK|PASS|PASSED) *\]|OK:?|PASSED:?) +\S/, // [ OK ] adds an item
	],
	build: [/^\s*(?:\[[^\]]*\] +)?(?:Compiling|Building|Linking) \S/i], // [3/90] Compiling src/cart.c
	download: [/^\s*(?:\[[^\]]*\] +)?(?:Download(?:ing|ed)|Fetching|Extracting) \S/i], // Fetching rake 13.2.1 (Bundler)
};
const NOT_PLAIN =
	/[\t|]|,\S|\b(?:not|no|never|but|cannot)\b|n't|err|fail|warn|exception|fatal|abort|skip|timed out|denied|refused|missing/i;

const kindIn = (table: Record<string, RegExp[]>, line: string): string | undefined =>
	Object.keys(table).find((kind) => table[kind].some((pattern) => pattern.test(line)));

/** What kind of routine a line is, if it is any. Routine lines are short, which also bounds the patterns' work. */
export function routineKind(line: string): string | undefined {
	if (line.length > 2000) return;
	const kind = kindIn(ROUTINE, line);
	// Only a test's name may speak of a failure.
	if (kind) return kind !== "passing" && /\s(?:failed|error)(?:[\s:!]|$)/i.test(line) ? undefined : kind;
	return line.length > 200 || NOT_PLAIN.test(line) ? undefined : kindIn(LOOSE, line);
}
