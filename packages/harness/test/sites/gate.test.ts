import { runs, says, scenario, uses, writes } from "@lpi/testkit";
import { expect, test } from "vitest";
import { findChromium } from "../../src/shared/browser/chromium.ts";
import { site } from "./pages.ts";

const BRIEF = "Build an editorial website for a bakery.";
/** With no browser the check fails at once, which is all that these tests need of it. */
const FAILING = { env: { CHROME_PATH: "/no/chrome" }, settings: { gateRounds: 0 } };

test("a site that the session made is gated wherever it lies, also after --continue", async () => {
	const made = await scenario([runs(`lpi site new scrub "Ann's | site" >/dev/null`)], FAILING);
	expect(made.exitCode).toBe(3);
	expect(made.stderr).toContain(String.raw`lpi site check 'Ann'\''s | site'`);
	expect(made.stderr).toContain("No Chrome");

	const { cwd, home } = made;
	expect((await scenario([], { ...FAILING, cwd, home, args: ["--continue"] })).exitCode).toBe(3);
	expect((await scenario([runs("ls")], { ...FAILING, cwd, home })).exitCode).toBe(0);
});

test("a subagent's site is gated in its parent", async () => {
	const script = [uses("task", { prompt: "Start the site." }), runs("lpi site new scrub shop")];
	const run = await scenario(script, FAILING);
	expect(JSON.stringify(run.requests[1].messages)).not.toContain("Do the task.");
	expect(run).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("lpi site check shop") });
});

test("the gate goes when the site does", async () => {
	const script = [runs("lpi site new scrub trial"), says("Done."), runs("rm -r trial")];
	const run = await scenario(script, { ...FAILING, settings: {} });
	expect(run.told).toContain("`lpi site check trial` failed");
	expect(run.exitCode).toBe(0);
});

test("a starter whose sample text is still there goes back to the model", async () => {
	const run = await scenario([runs("lpi site new editorial")], FAILING);
	expect(run.told).toMatch(/still has \d+ lines of the starter's sample text, such as "Alder House/);
});

test("a brief that is answered with the bare starter is not finished", async () => {
	const run = await scenario([runs("lpi site new editorial")], { ...FAILING, prompt: BRIEF });
	expect(run).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("The site is not finished") });
});

test("a skill with no site ends like any answer", async () => {
	const run = await scenario([says("Which town is it in?")], { ...FAILING, prompt: BRIEF });
	expect(run.told).toContain("design-history.md");
	expect(run.exitCode).toBe(0);
});

test("a project's own site is gated only once a website skill is loaded", async () => {
	const options = { ...FAILING, files: site() };
	expect((await scenario([runs("ls")], options)).exitCode).toBe(0);
	expect((await scenario([], { ...options, prompt: BRIEF })).exitCode).toBe(3);
	expect((await scenario([uses("skill", { name: "immersive-web" })], options)).exitCode).toBe(3);
});

test("an untrusted project does not get its build run by a skill alone", async () => {
	const files = site("", "", { "package.json": { scripts: { build: "touch built" } } });
	const run = await scenario([], { prompt: BRIEF, files, args: ["--no-approve"] });
	expect([run.exitCode, run.file("built")]).toEqual([0, undefined]);
});

test.runIf(await findChromium())(
	"a page that the model wrote by itself goes back with its faults until it passes",
	async () => {
		const { "index.html": page, "style.css": style } = site();
		const script = [
			writes("www/index.html", page),
			writes("www/style.css", `${style}.banner { color: red }`),
			says("Done."),
			writes("www/style.css", style),
		];
		const run = await scenario(script, { prompt: BRIEF });
		expect(run.told).toContain("[classes] www/style.css:3: no element has .banner.");
		expect(run.exitCode).toBe(0);
	},
);
