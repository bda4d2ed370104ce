import { calm, gsap } from "./motion.js";

/** Shows the share of `jobs` (promises) that have really finished, then lifts the curtain, even if one failed. */
export async function preload(jobs) {
	const curtain = document.querySelector(".preloader");
	let done = 0;
	const step = () => {
		const percent = Math.round((++done / jobs.length) * 100);
		curtain?.setAttribute("aria-valuenow", percent);
		curtain?.style.setProperty("--loaded", `${percent}%`);
	};
	await Promise.all(jobs.map((job) => job.catch(console.error).finally(step)));
	if (curtain) gsap.to(curtain, { autoAlpha: 0, duration: calm ? 0 : 0.7 });
}
