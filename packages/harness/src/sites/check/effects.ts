import type { Fault } from "./faults.ts";
import type { Visit } from "./visit.ts";

const MOST_EFFECTS = 4;

/** More kinds of effect than this stop reading as one mood. */
export async function effectFaults({ page, site, file }: Visit): Promise<Fault[]> {
	if (site.starter !== "editorial") return [];
	const lists = await page.$$eval("[data-fx]", (elements) =>
		elements.map((element) => element.getAttribute("data-fx")),
	);
	const names = [...new Set(lists.join(" ").match(/\S+/g))];
	if (names.length <= MOST_EFFECTS) return [];
	const text = `the page has ${names.length} effects (${names.join(", ")}). Keep ${MOST_EFFECTS} at most in data-fx.`;
	return [{ rule: "motion", at: file, text }];
}
