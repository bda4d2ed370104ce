import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		include: ["packages/*/test/**/*.live.test.ts"],
		setupFiles: ["packages/testkit/src/setup.ts"],
		// One real model at a time: two would share the cores and both crawl.
		fileParallelism: false,
		testTimeout: 600_000,
		hookTimeout: 1_800_000,
	},
});
