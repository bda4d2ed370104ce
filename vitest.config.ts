import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		include: ["packages/*/test/**/*.test.ts"],
		exclude: ["**/*.live.test.ts", "**/node_modules/**", "**/test/fixtures/**"],
		setupFiles: ["packages/testkit/src/setup.ts"],
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
