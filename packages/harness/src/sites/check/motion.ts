import { setTimeout as sleep } from "node:timers/promises";
import type { Fault } from "./faults.ts";
import { named } from "./probe.ts";
import { locate } from "./sources.ts";
import { scrollTo, shoot, type Visit } from "./visit.ts";

type Mover = "styles" | "script" | "video" | "canvas";

declare global {
	/** Exists only in a page under test. */
	var lpiMoved: Map<Element, Mover>;
}

const IN_SCRIPT = 'when matchMedia("(prefers-reduced-motion: reduce)").matches';
const FIXES: Record<Mover, string> = {
	styles: "Put its animation inside @media (prefers-reduced-motion: no-preference).",
	script: `Skip its animation ${IN_SCRIPT}.`,
	video: `Drop autoplay, and do not play it ${IN_SCRIPT}.`,
	canvas: `Draw one still frame ${IN_SCRIPT}.`,
};

/** Runs in the page before its own scripts, and notes what moves. Fades and changes of colour are not motion. */
export function watchMotion(): void {
	if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return;
	const MOVING = /^(transform|translate|rotate|scale|top|left|right|bottom|margin|offsetDistance|backgroundPosition)/;
	const moved = new Map<Element, Mover>();
	globalThis.lpiMoved = moved;

	setInterval(() => {
		for (const { effect, playState } of document.getAnimations()) {
			if (!(effect instanceof KeyframeEffect) || !effect.target || playState !== "running") continue;
			const { duration } = effect.getComputedTiming();
			const moves = effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVING.test(name)));
			// A duration that is not a number is tied to the scroll.
			if (moves && (typeof duration !== "number" || duration > 300)) moved.set(effect.target, "styles");
		}
		for (const video of document.querySelectorAll("video")) if (!video.paused) moved.set(video, "video");
	}, 50);

	const poses = new Map<Element, Set<string>>();
	new MutationObserver((changes) => {
		for (const { target } of changes) {
			if (!(target instanceof HTMLElement || target instanceof SVGElement)) continue;
			const { transform, translate, rotate, scale, left, top } = target.style;
			const seen = (poses.get(target) ?? new Set()).add([transform, translate, rotate, scale, left, top].join());
			poses.set(target, seen);
			if (seen.size > 3) moved.set(target, "script");
		}
	}).observe(document, { subtree: true, attributeFilter: ["style"] });
}

/** A canvas moves if the screen keeps changing while nothing else does and the visitor sits still. */
async function watchCanvas({ page }: Visit): Promise<void> {
	const canvas = await page.$("canvas");
	if (!canvas || (await page.evaluate(() => lpiMoved.size > 0))) return;
	await scrollTo(page, await canvas.evaluate((element) => element.getBoundingClientRect().top + scrollY));
	let last = await shoot(page);
	for (let round = 0; round < 5; round++) {
		await sleep(300);
		const now = await shoot(page);
		if (now === last) return;
		last = now;
	}
	await canvas.evaluate((element) => void lpiMoved.set(element, "canvas"));
}

/** What still moves for a visitor who asked for reduced motion. Progress bars and spinners inform, and may. */
export async function motionFaults(visit: Visit): Promise<Fault[]> {
	await sleep(300);
	await watchCanvas(visit);
	const movers = await visit.page.evaluate(() =>
		[...lpiMoved]
			.filter(
				([element]) =>
					element.getBoundingClientRect().height > 8 && !element.closest("[role=progressbar], [role=status]"),
			)
			.map(([element, mover]) => ({
				mover,
				...lpiProbe.culprit(element, mover === "styles" ? /^(animation(-name)?|transition)$/ : /^$/),
			})),
	);
	const scripts = visit.site.sources.filter(({ path }) => !path.endsWith(".css"));
	return movers.map((culprit) => {
		const label = culprit.selector.match(/[.#][\w-]+/)?.[0] ?? culprit.selector;
		const needle = culprit.mover === "video" ? "<video" : label;
		return {
			rule: "motion",
			at:
				culprit.at ??
				locate(
					scripts.filter(({ path }) => !/\.html?$/.test(path)),
					needle,
				) ??
				locate(scripts, needle) ??
				visit.file,
			text: `${named(culprit)} still moves with reduced motion. ${FIXES[culprit.mover]}`,
		};
	});
}
