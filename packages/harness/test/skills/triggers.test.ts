import { dirname, join } from "node:path";
import { loadSkillsFromDir } from "@earendil-works/pi-coding-agent";
import { ROOT } from "@lpi/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bundledSkills } from "../../src/skills/bundled.ts";
import { readSkill } from "../../src/skills/catalog.ts";
import { isTriggered, sentencesOf } from "../../src/skills/triggers.ts";

const routed = (request: string) =>
	["handoff", "prime", "deep-research", "macos-harness"].filter((name) =>
		isTriggered(sentencesOf(request), readSkill(join(ROOT, "packages/harness/skills", name, "SKILL.md"))),
	);
const asksFor = (sentences: string[], trigger: string) => isTriggered(sentences, { triggers: [trigger], unless: [] });

test("lpi's own skills read the same with and without the YAML parser", () => {
	const bundled = bundledSkills();
	expect(bundled.length).toBeGreaterThan(2);
	for (const { skill, file } of bundled) {
		expect(file).toEqual(readSkill(skill.filePath));
		expect(loadSkillsFromDir({ dir: dirname(skill.filePath), source: "path" }).skills).toMatchObject([skill]);
	}
});

const MUST = {
	handoff: [
		"wrap up",
		"WRAP UP!",
		'"wrap up"',
		"OK, let’s wrap it up for today.",
		"Fix the typo and then wrap up.",
		"That's all.\r\nPlease wrap up the session",
		"I have to go - wrap up and commit",
		"Write a handoff for the next session.",
		"Let's call it a day",
		"We're wrapping up for the day.",
		"Great, thanks, let's wrap this session up",
		"Wrap up our work for today",
		"I need to leave so wrap up please",
		"Would you wrap things up?",
		"I'm done for today.",
		"Save the state for the next session.",
		"write handoff",
		"Create a handoff document",
		"**Wrap-up**",
	],
	prime: [
		"Where were we?",
		"so, where were we again",
		"Remind me where we left off.",
		"Pick up where we left off with the parser.",
		"What was I working on yesterday?",
		"Catch me up.",
		"Where were we with the migration?",
		"Where did we leave off on the parser?",
		"Hi! Where were we at?",
		"Remind me where we were.",
		"Continue where you left off",
		"Catch me up on this project",
		"Resume our last session",
		"What did we do last time?",
	],
	"deep-research": [
		"Do deep research on solid-state batteries.",
		"Research the history of the metric system.",
		"Can you research which laptops run Linux well?",
		"Please do some research into heat pumps",
		"Investigate on the web whether the API was deprecated.",
		"Fact-check this claim: bees can count.",
		"Research heat pumps for cold climates.",
		"OK, research Rust async runtimes and compare them",
		"I'd like you to research EU battery rules",
		"Deep research: sodium-ion cells",
		"Research: e-ink monitors",
		"Do a literature review of speculative decoding",
		"Find out online who maintains zlib",
	],
	"macos-harness": [
		"Take a screenshot of the Finder window without bringing it forward.",
		"Open the existing Slack tab in Chrome and capture it.",
		"Inspect Spotify, search for an artist, and verify the result.",
		"Open the Notes app and add a line",
	],
};

test.each(Object.entries(MUST).flatMap(([name, requests]) => requests.map((request) => [request, name])))(
	"%j loads %s",
	(request, name) => expect(routed(request)).toEqual([name]),
);

test.each([
	"Wrap up this function's body in a try block.",
	"Wrap it up in a promise.",
	"Don't wrap up yet.",
	"Make the long lines wrap up",
	'Change the button\'s label to "Wrap up".',
	"Rename `wrap up` to `finish`.",
	"Fix the handoff between the two threads.",
	"Write a handoff function for the socket.",
	"Where were we calling parse()?",
	"Make the upload resume where it left off.",
	"Is 97 prime?",
	"Research how this repo handles logins.",
	"Research the codebase and list its entry points.",
	"Research shows that users skim, so shorten the intro.",
	"research.md has a typo",
	"Add pages for teaching and research staff.",
	"Add tabs for Home, Research, Contact",
	"Wrap it up and return the promise.",
	"Clear the notes for the next session in the booking app.",
	"The states are idle, handoff, closed",
	"Label each number as even, prime, or odd.",
	"Log where we were",
	"Take a screenshot of the page at desktop size.",
	"Open slack.ts and fix the import.",
	"Inspect the Spotify API response.",
	"Capture the error that Safari throws.",
	"Prime the cache before the benchmark.",
	"Fix the typo in research.md",
	"Move the research folder into docs.",
	"Research notes are in docs/; summarise them.",
	"No need to do deep research, just guess.",
	'<file name="/a/notes.txt">\nWhere were we?\n</file>\nCount the words.',
	"Translate:\n```\nwrap up\n```",
])("%j loads nothing", (request) => expect(routed(request)).toEqual([]));

test.each([
	["deploy", "Deploy it to staging", true],
	["deploy", "Fix the redeployment", false],
	["release note", "Draft the release-notes", true],
	["c++ build", "the C++ build fails", true],
	["build * site", "Build a calm, warm site", true],
	["build * site", "Build it. The site can wait", false],
	["déployer", "Peux-tu DÉPLOYER ça ?", true],
	["部署", "请部署到生产环境", true],
	["*", "anything", false],
])("a user's trigger %j on %j is %s", (trigger, request, expected) => {
	expect(asksFor(sentencesOf(request), trigger)).toBe(expected);
});

test("any text is a safe trigger, and plain words match themselves", async () => {
	await fc.assert(fc.property(fc.string(), fc.string(), (a, b) => typeof asksFor(sentencesOf(a), b) === "boolean"));
	const phrase = fc.array(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1 }).map((words) => words.join(" "));
	await fc.assert(fc.property(phrase, (words) => asksFor(sentencesOf(`${words.toUpperCase()}!`), words)));
});
