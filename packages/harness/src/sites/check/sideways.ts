import type { Fault } from "./faults.ts";
import { named } from "./probe.ts";
import type { Visit } from "./visit.ts";

/** Runs in the page. */
function findOverflow() {
	const { documentElement: root, body } = document;
	const clips = (element: Element) => getComputedStyle(element).overflowX !== "visible";
	const locked = /hidden|clip/.test(getComputedStyle(clips(root) ? root : body).overflowX);
	const excess = locked ? 0 : root.scrollWidth - root.clientWidth;
	const fitsScreen = !!document.querySelector(
		"meta[name=viewport i][content*=width i], meta[name=viewport i][content*=initial-scale i]",
	);
	if (excess <= 1) return { fitsScreen };

	const free = (element: Element) =>
		!lpiProbe
			.lineage(element)
			.slice(0, -2)
			.some((outer) => (outer !== element && clips(outer)) || getComputedStyle(outer).position === "fixed");
	const sticksOut = (element: Element) => {
		const { left, right } = element.getBoundingClientRect();
		return (right + scrollX > root.clientWidth + 1 || left + scrollX < -1) && free(element);
	};
	const elements = [body, ...body.querySelectorAll("*")];
	// When no box sticks out, a long word runs out of its own.
	const wide =
		elements.find(sticksOut) ??
		elements.findLast((element) => element.scrollWidth > element.clientWidth + 1 && !clips(element) && free(element));
	return {
		fitsScreen,
		excess,
		culprit: lpiProbe.culprit(wide ?? body, /^(width|min-width|white-space|grid-template-columns)$/),
	};
}

export async function sidewaysFaults({ page, view, file }: Visit): Promise<Fault[]> {
	const { fitsScreen, excess, culprit } = await page.evaluate(findOverflow);
	const faults: Fault[] = [];
	if (!fitsScreen) {
		const text =
			'phones will show the desktop layout. Add <meta name="viewport" content="width=device-width, initial-scale=1">.';
		faults.push({ rule: "sideways", at: file, text });
	}
	if (culprit) {
		const text = `${named(culprit)} makes a ${view.width}px phone scroll ${excess}px sideways. Let it shrink or wrap.`;
		faults.push({ rule: "sideways", at: culprit.at ?? file, text });
	}
	return faults;
}
