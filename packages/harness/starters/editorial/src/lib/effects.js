import { calm } from "./motion.js";

const modules = import.meta.glob("../effects/*.js");

/** Runs effects/NAME.js on each element with `data-fx="NAME"`. Only the effects in use are downloaded. */
export function startEffects() {
	for (const element of document.querySelectorAll("[data-fx]")) {
		for (const name of element.dataset.fx.match(/\S+/g) ?? []) {
			const load = modules[`../effects/${name}.js`];
			if (!load) console.error(`data-fx="${name}" names no file in src/effects.`);
			else if (!calm) load().then((effect) => effect.default(element));
		}
	}
}
