import { setTimeout as sleep } from "node:timers/promises";
import type { JSHandle } from "puppeteer-core";
import { type Fault, SHOWN_A_RULE } from "./faults.ts";
import { named } from "./probe.ts";
import { locate } from "./sources.ts";
import type { trackTexts, Unseen } from "./texts.ts";
import { SCREENS, scrollTo, shoot, type Visit } from "./visit.ts";

type Texts = JSHandle<ReturnType<typeof trackTexts>>;

/** How long a text may take to show, in milliseconds: a preloader gets longer than a reveal. */
const PATIENCE = { colour: 1000, transparent: 3000, covered: 8000 };
/** Where on the screen a text is tried, as shares of its height. A reveal may wait for any of them. */
const HEIGHTS = [0.15, 0.5, 0.3];

const SENTENCES: Record<Unseen["why"], (what: string, words: string) => string> = {
	transparent: (what, words) => `${what} keeps ${words} transparent. Make its reveal run, or do not hide it.`,
	covered: (what, words) => `${what} covers ${words}. Remove it after loading, or put it behind the text.`,
	colour: (what, words) => `${words} in ${what} has the colour of its background. Change one of the two.`,
};

/** Brings a text on screen and waits for it to show. Gives the reason if it does not. */
async function tryToSee({ page, view }: Visit, texts: Texts, text: JSHandle<Text>): Promise<Unseen | undefined> {
	const started = Date.now();
	for (let attempt = 0; ; attempt++) {
		const top = await texts.evaluate((all, one) => all.topOf(one), text);
		await scrollTo(page, top - view.height * HEIGHTS[attempt % HEIGHTS.length]);
		await texts.evaluate((all, png) => all.look(png), await shoot(page));
		const unseen = await texts.evaluate((all, one) => (all.isUnseen(one) ? all.explain(one) : undefined), text);
		if (!unseen || (attempt >= HEIGHTS.length && Date.now() - started > PATIENCE[unseen.why])) return unseen;
		await sleep(150);
	}
}

/** Text that is laid out for reading and that no visitor can see. */
export async function invisibleFaults(visit: Visit, texts: Texts): Promise<Fault[]> {
	const faults: Fault[] = [];
	for (let round = 0; round < SCREENS && faults.length < SHOWN_A_RULE; round++) {
		const text = await texts.evaluateHandle((all) => all.next());
		if (!text.asElement()) break;
		const unseen = await tryToSee(visit, texts, text as JSHandle<Text>);
		await texts.evaluate((all, one) => all.dismiss(one), text as JSHandle<Text>);
		if (!unseen) continue;
		faults.push({
			rule: "invisible",
			at: unseen.at ?? locate(visit.site.sources, unseen.words) ?? visit.file,
			text: visit.view.when + SENTENCES[unseen.why](named(unseen), `"${unseen.words}"`),
			key: `${unseen.why} ${unseen.selector}`,
		});
	}
	return faults;
}
