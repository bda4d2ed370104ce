import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, writeFiles } from "@lpi/testkit";
import { expect, test } from "vitest";
import { readPins } from "../src/series/pins.ts";
import { copyOfCheckout, git, pnpm } from "./repo.ts";

const EARLIER = "1.11.0";

test("the series moves to an earlier real release of pi, builds there, and comes back through a conflict", async () => {
	const root = copyOfCheckout();
	const pinned = readPins().pi;
	const back = await pnpm(root, "fork", "rebase", EARLIER);
	expect(back.stdout, back.stderr).toContain(`from pi ${pinned} to ${EARLIER}`);
	expect(readFileSync(join(root, "pnpm-lock.yaml"), "utf8")).not.toContain(`pi-tui@${pinned}`);
	await pnpm(root, "build:dev");
	expect((await launch(["--version"], { program: join(root, "dist/lpi") })).stdout).toContain(`(pi ${EARLIER})`);

	// Every release adds its entry at this place.
	const [core, changelog] = [join(root, ".core"), "packages/coding-agent/CHANGELOG.md"];
	writeFiles(core, { [changelog]: readFileSync(join(core, changelog), "utf8").replace("\n## ", "\nPlanted.\n\n## ") });
	git(core, "commit", "-am", "Plant a conflict");
	await pnpm(root, "fork", "export");
	const before = git(root, "diff");
	const conflict = `"Plant a conflict" conflicts with pi ${pinned} in:\n  .core/${changelog}`;
	expect((await pnpm(root, "fork", "rebase", pinned)).stderr).toContain(conflict);
	expect((await pnpm(root, "fork", "rebase", "--abort")).stdout).toContain(`Back on pi ${EARLIER}`);
	expect(git(root, "diff")).toBe(before);

	expect((await pnpm(root, "fork", "rebase", pinned)).stderr).toContain(conflict);
	git(core, "checkout", "--ours", changelog);
	const forth = await pnpm(root, "fork", "rebase", "--continue");
	expect(forth.stdout, forth.stderr).toMatch(/dropped.*\n {2}Plant a conflict\nRun pnpm/);
	expect(git(root, "status", "--porcelain", "--", ":!pnpm-lock.yaml")).toBe("");
});
