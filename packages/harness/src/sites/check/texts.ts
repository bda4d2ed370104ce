import type { Culprit } from "./probe.ts";

export interface Unseen extends Culprit {
	words: string;
	why: "transparent" | "covered" | "colour";
}

/**
 * Runs in the page, and keeps the list of its texts that have not been seen yet. Styles cannot tell whether text
 * shows over a picture, a gradient or a canvas, so seeing is decided by the pixels of a screenshot.
 */
export function trackTexts() {
	/** Below this contrast between its lightest and darkest pixel, a text's box is blank to the eye. */
	const FAINTEST = 1.3;
	const NOT_FOR_READING =
		"[aria-hidden=true], [inert], :disabled, dialog, [role=dialog], [role=tooltip], [role=tabpanel], [role=menu], select, textarea, svg";
	const { lineage, culprit, declared, matches } = lpiProbe;
	const parentOf = (text: Text) => text.parentElement ?? document.body;

	function boxOf(text: Text): DOMRect | undefined {
		const range = new Range();
		range.selectNodeContents(text);
		return [...range.getClientRects()].find(({ width, height }) => width > 2 && height > 4);
	}

	/** The ancestor that makes the text transparent. */
	const veilOf = (text: Text) =>
		lineage(parentOf(text)).findLast((element) => {
			const { opacity, visibility } = getComputedStyle(element);
			return (
				Number(opacity) < 0.05 ||
				(visibility !== "visible" && getComputedStyle(parentOf(text)).visibility !== "visible")
			);
		});

	const holds = (outer: DOMRect, { x, y, width, height }: DOMRect) =>
		x + width / 2 > outer.left &&
		x + width / 2 < outer.right &&
		y + height / 2 > outer.top &&
		y + height / 2 < outer.bottom;
	const onScreen = (box?: DOMRect): box is DOMRect => !!box && holds(new DOMRect(0, 0, innerWidth, innerHeight), box);

	/** Menus, slides, captions that show on hover and text for screen readers are out of sight on purpose. */
	function hiddenOnPurpose(text: Text): boolean {
		const [box, parent, veil] = [boxOf(text), parentOf(text), veilOf(text)];
		if (!box || !parent.checkVisibility() || parent.closest(NOT_FOR_READING) || box.right < 0 || box.left > innerWidth)
			return true;
		const clips = (element: Element) => {
			const { overflow, clip } = getComputedStyle(element);
			const frame = element.getBoundingClientRect();
			return clip !== "auto" || (overflow !== "visible" && (frame.height <= 2 || !holds(frame, box)));
		};
		if (lineage(parent).slice(0, -2).some(clips)) return true;
		if (!veil) return false;
		if (onceOpaque.has(text)) return true;
		if (parent.closest("h1")) return false;
		const { position, pointerEvents } = getComputedStyle(veil);
		const stacked = [...(veil.parentElement?.children ?? [])].some(
			(other) => other !== veil && other.localName === veil.localName && holds(other.getBoundingClientRect(), box),
		);
		const onDemand = declared(/^(opacity|visibility)$/).some(({ selector }) => {
			const resting = selector.replace(/:(hover|focus[\w-]*|checked|target)/g, "");
			return resting !== selector && matches(veil, resting);
		});
		return position === "absolute" || position === "fixed" || pointerEvents === "none" || stacked || onDemand;
	}

	const unseen = new Set<Text>();
	const onceOpaque = new Set<Text>();
	const met = new Set<Text>();

	/** Takes note of new texts, and of those that a scroll-linked fade shows only for a stretch. */
	function glance(): void {
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) {
			const text = walker.currentNode as Text;
			// Short numerals are often faint ornaments.
			if (!met.has(text) && /\p{L}|\d.*\d.*\d/u.test(text.data)) unseen.add(text);
			met.add(text);
			if (unseen.has(text) && onScreen(boxOf(text)) && !veilOf(text)) onceOpaque.add(text);
		}
	}

	/** The first text that is still in question. */
	function next(): Text | undefined {
		for (const text of unseen) {
			if (!hiddenOnPurpose(text)) return text;
			unseen.delete(text);
		}
	}

	async function look(png: string): Promise<void> {
		const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
		const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
		canvas?.drawImage(picture, 0, 0);
		for (const text of unseen) {
			const box = boxOf(text);
			if (!canvas || !onScreen(box) || veilOf(text)) continue;
			// The middle band holds this line's letters and none of its neighbours'.
			const { data } = canvas.getImageData(box.x + 1, box.y + box.height * 0.35, box.width - 1, box.height * 0.35);
			let [darkest, lightest] = [1, 0];
			for (let at = 0; at < data.length; at += 4) {
				if (data[at + 3] === 0) continue;
				const light = ((0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2]) / 255) ** 2.2;
				[darkest, lightest] = [Math.min(darkest, light), Math.max(lightest, light)];
			}
			if ((lightest + 0.05) / (darkest + 0.05) >= FAINTEST) unseen.delete(text);
		}
	}

	/** Why a text is unseen. Undefined when it lies off the screen, or behind a dialog that waits for a click. */
	function explain(text: Text): Unseen | undefined {
		const [box, parent, veil] = [boxOf(text), parentOf(text), veilOf(text)];
		if (!onScreen(box)) return;
		const words = text.data.trim().replace(/\s+/g, " ").slice(0, 32);
		if (veil) return { ...culprit(veil, /^(opacity|visibility)$/), words, why: "transparent" };
		const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		const cover = top && lineage(top).findLast((element) => !element.contains(parent) && !parent.contains(element));
		if (!cover) return { ...culprit(parent, /^color$/, true), words, why: "colour" };
		if (!cover.querySelector("button")) return { ...culprit(cover, /^(z-index|position)$/), words, why: "covered" };
	}

	/** Gives up on a text, and on those that are unseen for the same cause. */
	function dismiss(text: Text): void {
		const cause = unseen.has(text) && explain(text)?.selector;
		for (const other of unseen)
			if (other === text || (cause && explain(other)?.selector === cause)) unseen.delete(other);
	}

	const topOf = (text: Text) => scrollY + (boxOf(text)?.top ?? 0);
	return { glance, next, look, explain, dismiss, topOf, isUnseen: (text: Text) => unseen.has(text) };
}
