import type { Declaration } from "./styles.ts";

/** An element as a fault names it, with the declaration that is likely to blame. */
export interface Culprit {
	selector: string;
	at?: string;
	declaration?: string;
}

interface Probe {
	/** Every class that an element has had since the page began to load. */
	classes: Set<string>;
	/** The site's declarations of the properties that match `pattern`, under the present media conditions. */
	declared(pattern: RegExp): Declaration[];
	matches(element: Element, selector: string): boolean;
	/** The element and its ancestors, nearest first. */
	lineage(element: Element): Element[];
	culprit(element: Element, properties: RegExp, inherited?: boolean): Culprit;
}

declare global {
	/** Exists only in a page under test. */
	var lpiProbe: Probe;
}

/** Runs in the page before its own scripts. It is sent as text, so it can use nothing from outside its body. */
export function installProbe(declarations: Declaration[]): void {
	const classes = new Set<string>();
	new MutationObserver((changes) => {
		for (const { target, addedNodes, oldValue } of changes) {
			const added = [...addedNodes].flatMap((node) =>
				node instanceof Element ? [node, ...node.querySelectorAll("[class]")] : [],
			);
			const lists = [target, ...added].map((node) => (node instanceof Element ? node.getAttribute("class") : ""));
			for (const name of [oldValue, ...lists].join(" ").split(/\s+/)) classes.add(name);
		}
	}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"], attributeOldValue: true });

	const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);

	const declared = (pattern: RegExp) =>
		declarations.filter(
			({ property, media }) => pattern.test(property) && media.every((query) => matchMedia(query).matches),
		);

	function matches(element: Element, selector: string): boolean {
		try {
			return element.matches(selector.replace(/::?(before|after)/g, ""));
		} catch {
			return false;
		}
	}

	const labelOf = ({ id, classList }: Element) => (classList[0] ? `.${classList[0]}` : id ? `#${id}` : "");

	function selectorOf(element: Element): string {
		const owner = lineage(element).find(labelOf);
		if (owner === element) return element.localName + labelOf(element);
		return owner && owner !== document.documentElement ? `${labelOf(owner)} ${element.localName}` : element.localName;
	}

	function culprit(element: Element, properties: RegExp, inherited = false): Culprit {
		const weight = ({ selector }: Declaration) => (selector.split(",")[0].match(/[.#[]/g) ?? []).length;
		const winner = (holder: Element, pattern: RegExp) =>
			declared(pattern)
				.filter(({ selector }) => matches(holder, selector))
				.sort((a, b) => weight(a) - weight(b))
				.at(-1);
		const found = (inherited ? lineage(element) : [element]).map((holder) => winner(holder, properties)).find(Boolean);
		return { selector: selectorOf(element), at: found?.at, declaration: found && `${found.property}: ${found.value}` };
	}

	globalThis.lpiProbe = { classes, declared, matches, lineage, culprit };
}

export const named = ({ selector, declaration }: Culprit): string =>
	declaration ? `${selector} (${declaration.slice(0, 60)})` : selector;
