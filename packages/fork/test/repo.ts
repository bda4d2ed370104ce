import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch, ROOT, scratch, writeFiles } from "@lpi/testkit";

const IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
export const git = (cwd, ...args) =>
	execFileSync("git", [...IDENTITY, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

function commitAll(root) {
	git(root, "init", "-b", "main");
	git(root, "config", "user.name", "test");
	git(root, "config", "user.email", "test@localhost");
	git(root, "add", "-A");
	git(root, "commit", "-m", "Start");
}

/** A repository of these files, in which the maintainer's tool finds the shell script `pnpm` in place of the real one. */
export function toyRepo(files, pnpm) {
	const root = scratch(files);
	const bin = scratch({ pnpm: `#!/bin/sh\n${pnpm}` });
	chmodSync(join(bin, "pnpm"), 0o755);
	commitAll(root);
	const tool = (args, env = {}) =>
		launch([join(ROOT, "packages/fork/src/cli.ts"), ...args], {
			program: process.execPath,
			cwd: root,
			env: { PATH: bin + delimiter + process.env.PATH, ...env },
		});
	return {
		root,
		tool,
		read: (name) => readFileSync(join(root, name), "utf8"),
		write: (more) => writeFiles(root, more),
	};
}

/** This checkout as it is now, committed to a new repository, with nothing installed or built. */
export function copyOfCheckout() {
	const root = scratch();
	const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
	for (const name of files.filter((file) => file && existsSync(join(ROOT, file))))
		cpSync(join(ROOT, name), join(root, name));
	commitAll(root);
	return root;
}

/** The user's own environment, for its registry settings, without what pnpm and the test runner added. */
export function userEnv() {
	const added = /^(npm_(?!config_(registry|cafile))|pnpm_(?!home)|vitest|node_(env|path)$|init_cwd)/i;
	const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
	const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
	return { ...env, XDG_CACHE_HOME: env.XDG_CACHE_HOME, PATH: path.join(delimiter) };
}

export const asUser = (cwd, program, ...args) => launch(args, { cwd, program, env: userEnv(), limitMs: 900_000 });

const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
export const pnpm = (cwd, ...args) => asUser(cwd, "npx", "-y", packageManager, ...args);
