import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { scratch, serveHttp, writeFiles } from "@lpi/testkit";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { defaultModel } from "../../src/provider/launch/catalogue.ts";
import { download } from "../../src/provider/launch/download.ts";
import { startOwnServer } from "../../src/provider/launch/index.ts";
import { modelOnDisk, projectorOf } from "../../src/provider/launch/on-disk.ts";
import { NO_FLAGS } from "../../src/shared/flags.ts";

/** The start of a GGUF file with this chat template, padded to a size. */
function gguf(template, size) {
	const length = Buffer.alloc(12);
	length.writeUInt32LE(template.length, 4);
	return Buffer.concat([Buffer.from("GGUF tokenizer.chat_template"), length, Buffer.from(template)], size);
}

let home = "";
beforeEach(() => {
	home = scratch();
	vi.stubEnv("HOME", home);
	for (const name of ["PI_CODING_AGENT_DIR", "HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME", "LLAMA_CACHE"])
		vi.stubEnv(name, "");
	vi.stubEnv("HF_ENDPOINT", "http://127.0.0.1:1");
});
afterEach(() => vi.unstubAllEnvs());

test.each([
	[4, undefined],
	[8, "4B"],
	[16, "9B"],
	[32, "35B"],
])("the default for %i GiB is %s", (gibibytes, size) => {
	expect(defaultModel(gibibytes * 2 ** 30)?.file.match(/\d+B/)[0]).toBe(size);
});

describe("a model on the disk", () => {
	test("is the largest whole chat model that knows tools and fits", async () => {
		writeFiles(home, {
			".cache/huggingface/hub/models--a--b/blobs/123": gguf("{{ tools }}", 3000),
			".lmstudio/models/a/small/small.gguf": gguf("{{ tools }}", 1000),
			".lmstudio/models/a/plain/plain.gguf": Buffer.concat([gguf("{{ messages }}", 9000), Buffer.from("tools")]),
			".lmstudio/models/a/e/Qwen3-Embedding.gguf": gguf("{{ tools }}", 9000),
			".lmstudio/models/a/half/half-00001-of-00002.gguf": gguf("{{ tools }}", 9000),
		});
		const snapshot = join(home, ".cache/huggingface/hub/models--a--b/snapshots/1");
		mkdirSync(snapshot, { recursive: true });
		symlinkSync("../../blobs/123", join(snapshot, "good.gguf"));
		symlinkSync("../../blobs/gone", join(snapshot, "gone.gguf"));
		expect(basename(await modelOnDisk(16e9))).toBe("good.gguf");
		expect(basename(await modelOnDisk((2e9 + 2000) / 0.75))).toBe("small.gguf");
	});

	test("gets a projector only from a folder of its own", () => {
		const own = scratch({ "M-4B-Q4_K_M.gguf": "", "M-4B-Q8_0.gguf": "", "mmproj-F16.gguf": "" });
		const mixed = scratch({ "M-4B-Q4_K_M.gguf": "", "Other-Q8_0.gguf": "", "mmproj-F16.gguf": "" });
		expect(projectorOf(join(own, "M-4B-Q4_K_M.gguf"))).toBe(join(own, "mmproj-F16.gguf"));
		expect(projectorOf(join(mixed, "M-4B-Q4_K_M.gguf"))).toBeUndefined();
	});
});

describe("a download", () => {
	const model = { repository: "a/b", file: "m.gguf", bytes: 100_000 };
	const content = gguf("{{ tools }}", model.bytes);

	test("that breaks off is an error, and the next one resumes it", async () => {
		const ranges = [];
		const hub = await serveHttp(({ headers }, response) => {
			ranges.push(headers.range);
			const from = Number(headers.range?.match(/\d+/)[0] ?? 0);
			response.writeHead(from ? 206 : 200, { "content-length": content.length - from });
			if (from) return response.end(content.subarray(from));
			response.write(content.subarray(0, 40_000));
			setTimeout(() => response.destroy(), 500);
		});
		vi.stubEnv("HF_ENDPOINT", hub.url);
		await expect(download(model)).rejects.toThrow("Run lpi again to resume");
		expect(await modelOnDisk(16e9)).toBeUndefined();
		expect(readFileSync(await download(model))).toEqual(content);
		expect(ranges).toEqual([undefined, "bytes=40000-"]);
		hub.close();
	});

	test("that brings a login page is not kept", async () => {
		const hub = await serveHttp((_request, response) => response.end("<html>Sign in</html>"));
		vi.stubEnv("HF_ENDPOINT", hub.url);
		await expect(download(model)).rejects.toThrow("not a GGUF file");
		expect(existsSync(join(home, ".pi/agent/lpi/models/m.gguf.part"))).toBe(false);
		hub.close();
	});
});

describe("with nobody to ask", () => {
	function pathWith(...programs) {
		const bin = scratch();
		for (const name of programs) symlinkSync("/bin/false", join(bin, name));
		vi.stubEnv("PATH", bin);
	}

	test("the plan is shown with its sizes, and nothing is fetched", async () => {
		pathWith("brew");
		await expect(startOwnServer({ flags: NO_FLAGS })).rejects.toThrow(
			/\d+ MB\) with: brew install llama\.cpp\n.*download .*GB\)[\s\S]*--yes/,
		);
	});

	test("a machine with no package manager is told what to install", async () => {
		pathWith();
		await expect(startOwnServer({ flags: NO_FLAGS })).rejects.toThrow("Install llama.cpp, Ollama or LM Studio");
	});

	test.each([
		["gone.gguf", "There is no model file"],
		["page.gguf", "is not a GGUF file"],
	])("--model %s is a usage error", async (name, message) => {
		const flags = { ...NO_FLAGS, gguf: join(scratch({ "page.gguf": "<html>" }), name) };
		await expect(startOwnServer({ flags })).rejects.toMatchObject({
			ending: "usage",
			message: expect.stringContaining(message),
		});
	});
});
