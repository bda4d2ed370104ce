import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { launch, scratch } from "@lpi/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EDITORIAL_AXES, IMMERSIVE_AXES } from "../../src/sites/start/axes.ts";
import { compose } from "../../src/sites/start/compose.ts";
import { propose, showPicks } from "../../src/sites/start/picks.ts";
import { STARTERS } from "../../src/sites/start/starters.ts";

const HISTORY = ".pi/agent/design-history.md";
const read = (...parts) => readFileSync(join(...parts), "utf8");
const picksIn = (text) => text.match(/type=.*motion=\w+/)[0];
const asOptions = (picks) => picks.split(" ").map((pick) => `--${pick}`);
const anyPicks = (axes) =>
	fc.record(
		Object.fromEntries(Object.entries(axes).map(([axis, all]) => [axis, fc.constantFrom(...Object.keys(all))])),
	);

test("a starter is copied with its picks applied, and needs only the packages that it imports", async () => {
	const { cwd, home, exitCode } = await launch(["site", "new", "Editorial", "--palette", "Sage", "--type=cormorant"]);
	expect(exitCode).toBe(0);
	expect(read(cwd, "src/tokens.css")).toContain("--accent: #2f6a4a;");
	expect(Object.keys(JSON.parse(read(cwd, "package.json")).dependencies)).toEqual([
		"@fontsource-variable/cormorant",
		"@fontsource-variable/sora",
		"animejs",
		"gsap",
		"lenis",
	]);
	expect(read(home, HISTORY)).toContain("| editorial | type=cormorant palette=sage hero=");
});

test("the next site differs on every axis, and the history only grows", async () => {
	const first = await launch(["site", "new", "editorial"]);
	const before = read(first.home, HISTORY);
	const second = await launch(["site", "new", "editorial"], { home: first.home });
	const [one, two] = [first, second].map(({ stdout }) => picksIn(stdout).split(" "));
	expect(one).toHaveLength(8);
	expect(one.filter((pick) => two.includes(pick))).toEqual([]);
	expect(read(first.home, HISTORY).startsWith(before)).toBe(true);
});

test("a repeated combination is refused, however the history was saved", async () => {
	const picks = "type=fraunces palette=ember hero=left accent=italic motion=rise";
	const history = `\ufeffMy notes\r\n\r\n- 2027-01-01 | WebGL | ${picks.toUpperCase()}`;
	const home = scratch({ [HISTORY]: history });
	const refused = await launch(["site", "new", "webgl", ...asOptions(picks)], { home });
	expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("may not repeat") });
	expect(readdirSync(refused.cwd)).toEqual([]);
	expect(read(home, HISTORY)).toBe(history);

	const offered = await launch(["site", "new", "webgl", ...asOptions(picksIn(refused.stderr))], { home });
	expect(offered.exitCode).toBe(0);
	expect(read(home, HISTORY)).toMatch(/MOTION=RISE\n- .* webgl /);
});

test("sites that are made at the same time get different picks", async () => {
	const home = scratch();
	const runs = await Promise.all([1, 2, 3].map(() => launch(["site", "new", "video"], { home })));
	expect(new Set(runs.map(({ stdout }) => picksIn(stdout))).size).toBe(3);
});

test.for([{ "index.html": "mine" }, { src: "mine" }, { "src/base.css": "mine" }])(
	"%j is not overwritten",
	async (files) => {
		const [name] = Object.keys(files);
		const { cwd, home, exitCode, stderr } = await launch(["site", "new", "editorial"], { cwd: scratch(files) });
		expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`already has ${name},`)]);
		expect(read(cwd, name)).toBe("mine");
		expect(readdirSync(cwd)).toHaveLength(1);
		expect(() => read(home, HISTORY)).toThrow("ENOENT");
	},
);

test("nothing is written through a link", async () => {
	const [cwd, elsewhere] = [scratch(), scratch()];
	symlinkSync(elsewhere, join(cwd, "public"));
	expect((await launch(["site", "new", "video"], { cwd })).exitCode).toBe(2);
	expect(readdirSync(elsewhere)).toEqual([]);
});

test("a dry run proposes picks and writes nothing", async () => {
	const { cwd, home, stdout } = await launch(["site", "new", "editorial", "--dry-run", "--hero", "center"]);
	expect(stdout).toContain("hero=center");
	expect(readdirSync(cwd)).toEqual([]);
	expect(() => read(home, HISTORY)).toThrow("ENOENT");
});

test.for([
	[["new"], "editorial|webgl|video|scrub"],
	[["new", "editorial", "--palette", "neon"], "one of cream, sage"],
	[["new", "webgl", "--plates", "arch"], "no --plates"],
	[["new", "editorial", "my", "site"], '"site" is one argument too many'],
	[["publish"], "Usage:"],
])("lpi site %j is a usage error", async ([args, said]) => {
	expect(await launch(["site", ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(said) });
});

test("a history of a newer format is left alone", async () => {
	const run = await launch(["site", "new", "video"], { home: scratch({ [HISTORY]: "# Design history (format 2)\n" }) });
	expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("newer lpi") });
});

test("a proposal keeps what was asked for, and is never in the history", async () => {
	const picks = anyPicks(IMMERSIVE_AXES);
	await fc.assert(
		fc.property(fc.array(picks, { maxLength: 20 }), picks, (earlier, { palette }) => {
			const proposal = propose(IMMERSIVE_AXES, { palette }, earlier);
			expect(proposal.palette).toBe(palette);
			expect(earlier.map(showPicks)).not.toContain(showPicks(proposal));
		}),
		{ numRuns: 40 },
	);
});

test.for(Object.keys(STARTERS))(
	"%s takes every colour from tokens.css, whose tokens and fonts all exist",
	async (name) => {
		await fc.assert(
			fc.property(anyPicks(STARTERS[name].axes), (picks) => {
				const files = compose(name, picks);
				const styles = [...files].flatMap(([path, text]) => (/(?<!tokens)\.css$/.test(path) ? `${text}` : [])).join();
				const tokens = files.get("src/tokens.css");
				expect(styles).not.toMatch(/#[\da-f]{3,8}\b|rgb\(|hsl\(/);
				const used = [...styles.matchAll(/var\((--[\w-]+)\)/g)].map(([, token]) => token);
				expect(used.filter((token) => token !== "--screens" && !(tokens + styles).includes(`${token}:`))).toEqual([]);
				for (const [font] of tokens.matchAll(/@fontsource[^/]*\/[^/]+/g))
					expect(files.get("package.json")).toContain(`"${font}"`);
			}),
			{ numRuns: 15 },
		);
	},
);

test("every palette's text colours reach a contrast of 4.5 on its canvas and surface", () => {
	const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
	const light = (hex) =>
		[0.2126, 0.7152, 0.0722].reduce(
			(sum, weight, i) => sum + weight * linear(Buffer.from(hex.slice(1), "hex")[i] / 255),
			0.05,
		);
	for (const [name, { tokens }] of Object.entries({ ...EDITORIAL_AXES.palette, ...IMMERSIVE_AXES.palette })) {
		for (const text of ["--ink", "--muted", "--accent"]) {
			for (const ground of ["--canvas", "--surface"]) {
				const ratio = light(tokens[text]) / light(tokens[ground]);
				expect.soft(Math.max(ratio, 1 / ratio), `${name} ${text} ${ground}`).toBeGreaterThanOrEqual(4.5);
			}
		}
	}
});
