import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assetPath } from "../../src/shared/paths.ts";
import { STARTERS } from "../../src/sites/start/starters.ts";
import { readSkill } from "../../src/skills/catalog.ts";
import { isTriggered, sentencesOf } from "../../src/skills/triggers.ts";

const read = (...parts) => readFileSync(assetPath("skills", ...parts), "utf8");
const routed = (request) =>
	["editorial-web", "immersive-web"].filter((name) =>
		isTriggered(sentencesOf(request), readSkill(assetPath("skills", name, "SKILL.md"))),
	);

test.for([
	["Build an editorial website for a bakery.", "editorial-web"],
	["# Brief\r\n\r\nPlease create a warm, magazine-style landing page for our vineyard.", "editorial-web"],
	["An editorial site for a ceramics studio, in blue.", "editorial-web"],
	["I need an editorial website for my cafe", "editorial-web"],
	["Design a website with an editorial feel.", "editorial-web"],
	["Build a website for a florist with Django."],
	["Build an immersive website for a watch brand.", "immersive-web"],
	["Make a cinematic Three.js landing page.", "immersive-web"],
	["Create a website using WebGL", "immersive-web"],
	["Turn this video into a scrolling website: flight.mp4", "immersive-web"],
	["Build a scroll-scrubbed site from flight.mp4", "immersive-web"],
	["I'd like you to build an editorial site for my studio.", "editorial-web"],
	["Your task is to create a complete, calm, warm, production-ready editorial website.", "editorial-web"],
	["For the bakery that we open in May, please build a warm and calm editorial\nwebsite with a menu.", "editorial-web"],
	["Build editorial website for bakery", "editorial-web"],
	["Build the editorial site described in brief.md", "editorial-web"],
	["Build a site for a florist. Editorial style, please.", "editorial-web"],
	["Redesign our homepage as an editorial landing page", "editorial-web"],
	["Build an editorial site with a menu on the homepage.", "editorial-web"],
	["Editorial website for a tea house", "editorial-web"],
	["Make me an Awwwards-style site for a sneaker launch", "immersive-web"],
	["Build a website around clips/flight.mp4", "immersive-web"],
	["We need a 3D landing page for our drone.", "immersive-web"],
	["Make the 3D model on the site load faster."],
	["Create a 3D logo for the website."],
	["Write tests for our Three.js site."],
	["Create a Dockerfile for the WebGL site"],
	["Write a scraper for an editorial website."],
	["Create an editorial calendar for our website."],
	["Build a 3D printing site in Rails."],
	["What makes an editorial website look good?"],
	["Write an editorial about the new stadium site."],
	["Make the site build faster."],
	["Build the website and tell me its size."],
	["Create a website scraper for news."],
	["Make the 3D chart on this page rotate."],
	["Don't build an immersive website."],
])("%j loads %s", ([request, ...skills]) => {
	expect(routed(request)).toEqual(skills);
});

test.for([
	["editorial-web", "editorial"],
	["immersive-web", "webgl"],
])("%s names every choice and every reference that there is", ([skill, starter]) => {
	const rows = read(skill, "references/variation.md").split("\n");
	for (const [axis, choices] of Object.entries(STARTERS[starter].axes)) {
		const row = rows.find((line) => line.includes(`\`--${axis}\``));
		expect(row.match(/(?<=`)\w+(?=`)/g)).toEqual(Object.keys(choices));
	}
	for (const name of readdirSync(assetPath("skills", skill, "references")))
		expect(read(skill, "SKILL.md")).toContain(name);
});

test("the editorial skill names all ten effects", () => {
	const effects = readdirSync(join(assetPath("starters"), "editorial/src/effects"));
	expect(effects).toHaveLength(10);
	for (const file of effects) expect(read("editorial-web", "SKILL.md")).toContain(`\`${file.replace(".js", "")}\``);
});
