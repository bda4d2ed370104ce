import { join } from "node:path";
import { launch, ROOT } from "@lpi/testkit";
import { expect, test } from "vitest";
import { readSeries, testOf } from "../src/series/patches.ts";

test("each patch has a test that fails on the published release", async () => {
	const files = Object.values(readSeries()).map(testOf);
	const { stdout } = await launch(["run", "--reporter=tap-flat", "--maxWorkers=1", ...files], {
		program: join(ROOT, "node_modules/.bin/vitest"),
		cwd: ROOT,
		env: { LPI_UNPATCHED: "1" },
	});
	expect(files.length).toBeGreaterThan(0);
	// A named test, since a file that merely fails to load proves nothing.
	for (const file of files) expect(stdout).toMatch(new RegExp(`^not ok \\d+ - ${file} > `, "m"));
});
