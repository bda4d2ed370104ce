// Times snapshots of a generated repository: bun packages/harness/test/undo/bench.ts [files]
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { removeScratch, scratch } from "@lpi/testkit/scratch";
import { openSnapshots } from "../../src/shared/snapshots/index.ts";

const count = Number(process.argv[2] ?? 20_000);
const files = Array.from({ length: count }, (_, n) => [
	`src/${n % 40}/${n % 1000}/${n}.txt`,
	`line ${n}\n`.repeat(200),
]);
const cwd = scratch(Object.fromEntries(files));
const git = (...args) => execFileSync("git", args, { cwd, stdio: "ignore" });
// git reads a file again as long as it is as new as the index.
await sleep(1100);
git("init");
git("add", ".");
git("-c", "user.name=a", "-c", "user.email=a@b", "-c", "gc.auto=0", "commit", "-m", "all");

async function time(work) {
	const start = performance.now();
	await work();
	return Math.round(performance.now() - start);
}

const { capture } = openSnapshots(cwd, { keep: 2, maxFiles: count, maxMegabytes: 5000 }, scratch());
const first = await time(capture);
const rounds = [];
for (let round = 0; round < 9; round++) rounds.push([await time(capture), await time(() => git("status"))]);
const [unchanged, status] = [0, 1].map((column) => rounds.map((row) => row[column]).sort((a, b) => a - b)[4]);
console.log(`${count} files: first snapshot ${first} ms, unchanged ${unchanged} ms, git status ${status} ms`);
removeScratch();
