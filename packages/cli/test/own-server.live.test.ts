import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { defaultModel, memory } from "@lpi/harness/provider/launch/catalogue";
import { LPI, scratch } from "@lpi/testkit";
import { isolated } from "@lpi/testkit/isolated";
import { blankModel } from "@lpi/testkit/live/index";
import { program } from "@lpi/testkit/live/programs";
import { beforeAll, describe, expect, test } from "vitest";

describe.runIf(process.platform === "linux")("with no server running", () => {
	let model = "";
	let env = {};
	beforeAll(async () => {
		model = (await blankModel()).path;
		env = { PATH: dirname(await program("llama-server")) + delimiter + process.env.PATH, XDG_CACHE_HOME: scratch() };
	});

	/** The blank model never stops talking, so its one turn is short and ends with exit 4. */
	const ask = `${LPI} --context 8k --thinking off --max-turns 1 -p hi`;
	const newHome = () => scratch({ ".pi/agent/lpi.json": { models: { gguf: { maxTokens: 16 } } } });
	/** Succeeds once nothing answers at the address that lpi recorded. */
	const serverIsGone = `url=$(grep -o 'http[^"]*' ~/.pi/agent/lpi/llama-server.json)
		for try in $(seq 100); do curl -s -o /dev/null "$url/health" || { echo "server gone"; break; }; sleep 0.1; done`;

	test("--model serves that file, past any proxy, and the server ends with lpi", async () => {
		const home = newHome();
		const run = await isolated(
			`HTTP_PROXY=http://127.0.0.1:1 ${ask} --model ${model}; echo "exit $?"; ${serverIsGone}`,
			{ env, home },
		);
		expect(run.stdout).toMatch(/\S.*\nexit 4\nserver gone\n$/s);
		expect(readFileSync(join(home, ".pi/agent/lpi/llama-server.log"), "utf8")).toMatch(/n_ctx\s*= 8192/);
	});

	test("the server ends when lpi is killed", async () => {
		const script = `${LPI} --model ${model} -p hi & lpi=$!
			until grep -qs 'processing task' ~/.pi/agent/lpi/llama-server.log; do sleep 0.1; done
			kill -9 $lpi; ${serverIsGone}`;
		expect((await isolated(script, { env })).stdout).toBe("server gone\n");
	});

	test("the default model is fetched only with --yes, and is found on the disk from then on", async () => {
		const { repository, file } = defaultModel(memory());
		const mirror = scratch();
		mkdirSync(join(mirror, repository, "resolve/main"), { recursive: true });
		symlinkSync(model, join(mirror, repository, "resolve/main", file));
		const script = `python3 -m http.server --bind 127.0.0.1 --directory ${mirror} 7001 2>> log > /dev/null & hub=$!
			until curl -s -o /dev/null 127.0.0.1:7001; do sleep 0.1; done
			for yes in "" --yes ""; do ${ask} $yes > /dev/null; echo "exit $?, $(grep -c gguf log) fetched"; done
			kill $hub`;
		const run = await isolated(script, { home: newHome(), env: { ...env, HF_ENDPOINT: "http://127.0.0.1:7001" } });
		expect(run.stdout).toBe("exit 1, 0 fetched\nexit 4, 1 fetched\nexit 4, 1 fetched\n");
		expect(run.stderr).toMatch(/download .*GB\)[\s\S]*--yes[\s\S]*\(100%\)/);
	});

	test("a file that llama-server cannot load is an error with its cause", async () => {
		const run = await isolated(`${ask} --model broken.gguf`, {
			env,
			cwd: scratch({ "broken.gguf": "GGUF, and then nothing" }),
		});
		expect(run.exitCode).toBe(1);
		expect(run.stderr).toContain("llama-server could not load broken.gguf: ");
	});
});
