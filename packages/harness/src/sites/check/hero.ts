import type { Fault } from "./faults.ts";
import type { Visit } from "./visit.ts";

/** In vw. The starters are drawn around a hero of this size. */
const STARTER_SCALE = { least: 9, most: 11 };
/** Any other design needs only a hero that cannot be taken for a section heading. */
const LEAST_PIXELS = 44;
const LEAST_LEAD = 1.2;

/** Runs in the page. */
function measureHeadings() {
	const sizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
	const hasText = (element: Element) =>
		element.checkVisibility() && [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
	const bySize = (selector: string) =>
		[...document.querySelectorAll(selector)].filter(hasText).sort((a, b) => sizeOf(b) - sizeOf(a));
	const opening = bySize("body *:not(h2, h2 *)").find(
		(element) => element.getBoundingClientRect().top + scrollY < innerHeight,
	);
	const [headline] = bySize("h1, h1 *");
	const sections = bySize("h2");
	const describe = (element?: Element) =>
		element && { size: sizeOf(element), ...lpiProbe.culprit(element, /^font(-size)?$/, true) };
	return {
		headline: describe(headline),
		opening: describe(opening),
		section: describe(sections[Math.floor(sections.length / 2)]),
	};
}

export async function heroFaults({ page, view, site, file }: Visit): Promise<Fault[]> {
	const { headline, opening, section } = await page.evaluate(measureHeadings);
	// Other designs may keep the h1 for a logo, and set their largest words in another element.
	const hero = site.starter || (headline?.size ?? 0) >= (opening?.size ?? 0) ? headline : opening;
	if (!hero) return [{ rule: "hero", at: file, text: "the page has no headline. Open it with an <h1>." }];

	const token = site.styles.declarations.findLast(({ property }) => hero.declaration?.includes(`var(${property})`));
	const vw = Math.round((hero.size / view.width) * 1000) / 10;
	const fault = (text: string, at = token?.at ?? hero.at): Fault[] => [{ rule: "hero", at: at ?? file, text }];
	const { least, most } = STARTER_SCALE;
	if (site.starter ? vw < least || vw > most : hero.size < LEAST_PIXELS) {
		return fault(
			`${hero.selector} is ${vw}vw on a ${view.width}px screen. Set ${token?.property ?? "its font-size"} between ${least}vw and ${most}vw.`,
		);
	}
	if (section && hero.size < section.size * LEAST_LEAD) {
		const sizes = `${Math.round(hero.size)}px against ${Math.round(section.size)}px`;
		return fault(
			`${hero.selector} could be taken for a section heading (${sizes}). Make it twice the size of an h2.`,
			section.at,
		);
	}
	return [];
}
