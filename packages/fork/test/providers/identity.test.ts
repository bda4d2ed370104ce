import { scratch } from "@lpi/testkit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { load } from "./pi.ts";

const manifest = { version: "1.2.3", piConfig: { forkName: "lpi", forkVersion: "0.4.0" } };
vi.stubEnv("PI_PACKAGE_DIR", scratch({ "package.json": manifest }));
vi.stubEnv("PI_CODING_AGENT_DIR", scratch());
vi.stubEnv("OPENAI_API_KEY", "a-key");
for (const name of ["PI_OFFLINE", "PI_SKIP_VERSION_CHECK", "LPB_VERSION"]) vi.stubEnv(name, undefined);

const fetch = vi.fn(async () => new Response("", { status: 404 }));
vi.stubGlobal("fetch", fetch);
beforeEach(() => void fetch.mockClear());
afterEach(() => {
	process.exitCode = 0;
});

const config = await load("coding-agent", "config");
const { ModelRuntime } = await load("coding-agent", "core/model-runtime");

test("a fork has its own name and version, and pi's variables", () => {
	expect(config).toMatchObject({
		APP_NAME: "lpi",
		VERSION: "1.2.3",
		VERSION_LABEL: "lpi 0.4.0 (pi 1.2.3)",
		ENV_AGENT_DIR: "PI_CODING_AGENT_DIR",
	});
});

test("it does not ask for pi's newest version", async () => {
	await (await load("coding-agent", "utils/version-check")).checkForNewPiVersion("1.2.3");
	expect(fetch).not.toHaveBeenCalled();
});

test("it does not update itself to pi", async () => {
	const error = vi.spyOn(console, "error").mockImplementation(() => {});
	await (await load("coding-agent", "package-manager-cli")).handlePackageCommand(["update", "--self"]);
	expect(error).toHaveBeenCalledWith(expect.stringContaining("lpi does not update itself"));
	expect(process.exitCode).toBe(1);
	expect(fetch).not.toHaveBeenCalled();
});

test("it refreshes the built-in catalogues only on request, and an extension's models always", async () => {
	const runtime = await ModelRuntime.create();
	const refreshModels = vi.fn(async () => []);
	runtime.registerProvider("mine", {
		baseUrl: "http://localhost",
		api: "openai-completions",
		apiKey: "k",
		refreshModels,
	});
	await runtime.refresh({ allowNetwork: false });
	await runtime.refresh();
	expect(fetch).not.toHaveBeenCalled();
	expect(refreshModels).toHaveBeenCalledWith(expect.objectContaining({ allowNetwork: true }));
	await runtime.refresh({ force: true });
	expect(fetch).toHaveBeenCalled();
});

test("it leaves out the sign-in that is approved for pi alone", async () => {
	const providers = (await ModelRuntime.create()).getProviders().map(({ id }) => id);
	expect(providers).toContain("google");
	expect(providers).not.toContain("google-ai-ultra");
});

test("it downloads a missing tool only with consent", async () => {
	vi.stubEnv("PATH", scratch());
	const { ensureTool } = await load("coding-agent", "utils/tools-manager");
	await ensureTool("fd");
	expect(fetch).not.toHaveBeenCalled();
	await ensureTool("fd", undefined, true);
	expect(fetch).toHaveBeenCalled();
});
