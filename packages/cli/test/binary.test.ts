import { copyFileSync, existsSync, globSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { LPI, launch, ROOT, reads, runs, says, scenario, scratch, serveModel, uses } from "@lpi/testkit";
import { has } from "@lpi/testkit/programs";
import { openTui } from "@lpi/testkit/tui";
import { expect, test } from "vitest";
import { getImageDimensions } from "../../harness/node_modules/@earendil-works/pi-tui/dist/index.js";

// A copy with a cache of its own, as on a machine that never saw the checkout.
const elsewhere = scratch();
const program = join(elsewhere, "lpi");
copyFileSync(LPI, program);
const cache = join(elsewhere, "cache");
const copied = { program, env: { XDG_CACHE_HOME: cache } };

test("it holds no path into the checkout", () => {
	const bytes = readFileSync(program);
	for (const folder of ["node_modules", "packages", ".core"]) expect(bytes.includes(join(ROOT, folder))).toBe(false);
});

test("--version names both versions, and LPB_VERSION replaces the fork's", async () => {
	const version = readFileSync(join(ROOT, "VERSION"), "utf8").trim();
	expect((await launch(["--version"], copied)).stdout).toMatch(new RegExp(`^lpi ${version} \\(pi [\\d.]+\\)\n$`));
	expect((await launch(["--version"], { env: { LPB_VERSION: "7.0.0-team" } })).stdout).toContain("lpi 7.0.0-team (pi ");
});

test("under the name orn it is orn", async () => {
	symlinkSync(program, join(elsewhere, "orn"));
	const direct = await launch(["--help"], { ...copied, program: join(elsewhere, "orn") });
	expect(direct).toMatchObject({ exitCode: 0, stdout: (await launch(["orn", "--help"], copied)).stdout });
});

test.runIf(has("tmux"))("the TUI answers, calls itself lpi, and leaves pi's settings alone", async () => {
	const server = await serveModel(() => says("Hello from the model."));
	const settings = '{ "lastChangelogVersion": "0.1.0" }';
	const agentDir = scratch({ "settings.json": settings });
	const env = { ...copied.env, LPI_SERVER: server.url, PI_CODING_AGENT_DIR: agentDir };
	await using tui = await openTui(["Hi."], { program, env });
	expect(await tui.shows("Hello from the model.")).toMatch(/lpi [\d.]+ \(pi [\d.]+\)/);
	await tui.press("C-d");
	expect(await tui.shows("exit code 0")).toMatch(/\blpi .*--session/);
	expect(readFileSync(join(agentDir, "settings.json"), "utf8")).toBe(settings);
	expect(existsSync(join(agentDir, "sessions"))).toBe(true);
	server.close();
});

function blackPng(width, height) {
	const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
	const chunk = (type, ...parts) => {
		const body = Buffer.concat([Buffer.from(type), ...parts]);
		return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
	};
	return Buffer.concat([
		Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
		chunk("IHDR", word(width), word(height), Buffer.from([8, 0, 0, 0, 0])),
		chunk("IDAT", deflateSync(Buffer.alloc((width + 1) * height))),
		chunk("IEND"),
	]);
}

test("a large image is resized and sent", async () => {
	const files = { "big.png": blackPng(3000, 2400) };
	const run = await scenario([says("All black.")], { ...copied, files, vision: true, args: ["@big.png"] });
	const { image_url } = run.requests[0].messages.flatMap(({ content }) => content).find((part) => part.image_url);
	const [, type, data] = /^data:(.*);base64,(.*)/.exec(image_url.url);
	const { widthPx, heightPx } = getImageDimensions(data, type);
	expect(widthPx).toBeLessThanOrEqual(2000);
	expect(widthPx / heightPx).toBeCloseTo(3000 / 2400, 1);
});

test("a user's TypeScript extension loads, with pi's modules and its own dependency", async () => {
	const extension = `
		import { type ExtensionAPI, VERSION } from "@earendil-works/pi-coding-agent";
		import { Type } from "typebox";
		import shout from "shout";
		export default (pi: ExtensionAPI) => pi.registerTool({
			name: "greet", label: "Greet", description: "Greets.", parameters: Type.Object({}),
			execute: async () => ({ content: [{ type: "text", text: shout("hello from pi ") + VERSION }] }),
		});`;
	const homeFiles = {
		".pi/agent/extensions/greet/index.ts": extension,
		".pi/agent/extensions/greet/node_modules/shout/package.json": { main: "main.js" },
		".pi/agent/extensions/greet/node_modules/shout/main.js": "module.exports = (text) => text.toUpperCase();",
	};
	expect((await scenario([uses("greet")], { ...copied, homeFiles })).results[0]).toMatch(/HELLO FROM PI \d/);
});

test("the model can read pi's docs with read and with bash", async () => {
	const page = () => join(cache, "lpi", readdirSync(join(cache, "lpi"))[0], "docs/extensions.md");
	const run = await scenario([() => reads(page()), () => runs(`head -5 ${page()}`)], copied);
	expect(run.results).toEqual([expect.stringContaining("# Extensions"), expect.stringContaining("# Extensions")]);
});

const hasClipboardLibrary = process.platform === "darwin" || globSync("/usr/lib*/{,*/}libxcb.so.1").length > 0;

test.runIf(hasClipboardLibrary)("the native clipboard helper loads", async () => {
	const probe = `import { getNativeClipboard } from "@earendil-works/pi-tui";
		export default () => console.error("clipboard:", typeof getNativeClipboard()?.getImage);`;
	const env = { ...copied.env, DISPLAY: "none" };
	const run = await scenario([], { program, env, homeFiles: { ".pi/agent/extensions/probe.ts": probe } });
	expect(run.stderr).toContain("clipboard: function");
});

test("a project's .env and bunfig.toml are never loaded", async () => {
	const files = {
		".env": "FROM_DOTENV=loaded",
		".env.local": "FROM_DOTENV=loaded",
		"bunfig.toml": 'preload = ["./preload.js"]',
		"preload.js": 'require("node:fs").writeFileSync("preloaded", "")',
	};
	const run = await scenario([runs('echo "[$FROM_DOTENV]"')], { ...copied, files });
	expect(run.results[0]).toContain("[]");
	expect(run.file("preloaded")).toBeUndefined();
});
