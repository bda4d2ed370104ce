import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, shippedFiles } from "./files.ts";
import { plugins } from "./plugins.ts";

const { values } = parseArgs({
	options: {
		/** Builds in a fraction of the time, and starts at half the speed. */
		dev: { type: "boolean", default: false },
		outfile: { type: "string", default: join(ROOT, "dist/lpi") },
		/** A Bun target such as `bun-darwin-arm64`, with that platform's `bun` program as `--runtime`. */
		target: { type: "string" },
		runtime: { type: "string" },
	},
});

const files = shippedFiles();
const hash = createHash("sha256");
for (const [name, bytes] of Object.entries(files)) hash.update(name).update(bytes);

const scratch = mkdtempSync(join(tmpdir(), "lpi-build-"));
const archive = join(scratch, "files.tar");
await Bun.write(archive, await new Bun.Archive(files).bytes());

const root = join(ROOT, "packages/cli");
try {
	await Bun.build({
		root,
		entrypoints: ["main.ts", "utils/image-resize-worker.ts", "extensions/codemode/worker.ts"].map((name) =>
			join(root, "src", name),
		),
		format: "esm",
		splitting: true,
		minify: !values.dev,
		bytecode: !values.dev,
		define: { LPI_FILES_HASH: JSON.stringify(hash.digest("hex").slice(0, 8)) },
		plugins: plugins(archive),
		compile: {
			outfile: resolve(values.outfile),
			...(values.target && { target: values.target as Bun.Build.CompileTarget, executablePath: values.runtime }),
			// Either file would let the user's folder change or run code in lpi.
			autoloadDotenv: false,
			autoloadBunfig: false,
			// Users' extensions load their own npm dependencies.
			autoloadPackageJson: true,
		},
	});
} finally {
	rmSync(scratch, { recursive: true });
}
