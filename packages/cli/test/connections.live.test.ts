import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LPI, ROOT, scratch } from "@lpi/testkit";
import { isolated } from "@lpi/testkit/isolated";
import { expect, test } from "vitest";

const MODEL_SERVER = `
import { reads, runs, says, serveModel, uses, writes } from "${join(ROOT, "packages/testkit/src/index.ts")}";
const page = "<form><input name=email><input name=city><input type=password></form>";
const script = [writes("index.html", page), reads("index.html"), runs("ls"), uses("browser_check", { url: "index.html", waitMs: 4000 }),
	uses("facts_recall", { query: "forms" }), uses("task", { prompt: "Look." }), says("Looked."), says("All done.")];
await serveModel(() => script.shift(), { port: 8080, vision: true });
console.log("up");
setTimeout(() => {}, 90_000);`;

test.runIf(process.platform === "linux")(
	"a default run, with the browser, talks to loopback alone and looks up no name",
	async () => {
		const tools = scratch({ "server.mjs": MODEL_SERVER });
		const run = await isolated(`
		mkfifo ${tools}/up; ${process.execPath} ${tools}/server.mjs > ${tools}/up & server=$!; read -r up < ${tools}/up
		strace -f -yy -e trace=connect,sendto,sendmsg,sendmmsg -o ${tools}/trace ${LPI} -p "Do the task." < /dev/null; code=$?
		kill $server; exit $code`);
		expect(run).toMatchObject({ exitCode: 0, stdout: "All done.\n" });

		const calls = readFileSync(join(tools, "trace"), "utf8")
			.split("\n")
			.filter((line) => /sa_family=AF_INET/.test(line));
		// Chromium asks the kernel for a route to this address, to learn whether IPv6 works. That sends no packet.
		const sent = calls.filter((line) => !/connect\(\d+<UDP.*"2001:4860:4860::8888"/.test(line));
		expect(sent.some((line) => line.includes("htons(8080)"))).toBe(true);
		expect(sent.filter((line) => !/"(127\.0\.0\.1|::1)"/.test(line) || line.includes("htons(53)"))).toEqual([]);
	},
);
