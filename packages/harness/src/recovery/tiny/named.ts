import { existsSync } from "node:fs";
import { getLanguageFromPath } from "@earendil-works/pi-coding-agent";
import { toolTarget } from "../../shared/disk/tool-paths.ts";
import { ordersChange, ordersMaking } from "../requests.ts";

const PATH = /(?<![\p{L}\p{N}_./:@~-])[\p{L}\p{N}_./-]+\.[a-z]\w{0,7}(?![\w(/-])/giu;
const PLAIN = /\.(?:txt|csv|tsv|ini|cfg|conf)$/i;
/** Node.js, Vue.js and their like. */
const PRODUCT = /^\p{Lu}\w+\.js$/u;
/** "In the docs folder" moves a bare name to a place that is not worked out here. */
const ELSEWHERE = /\b(?:in|into|under|inside) (?:the |a |a new )?(?!the |current|this|working|same)\S+ (?:folder|dir)/i;

const TEST = /test|spec|check/i;

// Each of these matches the words just before a name.
const SPARES = /\b(?:do not|don['’]t|never|must not|without) (?:chang|edit|modify|touch|alter)\w* (?:the file )?\W?$/i;
const CONSULTS =
	/\b(?:(?:described|listed|given|specified|shown) in|according to|based on|following|from|read|see|like|tests? for) \W?$/i;
const MAKES =
	/\b(?:(?:create|write|make|generate)(?: (?!that|which|to |for |about |of )[\w.]+){0,4}|new (?:file|script|module),?|(?:file|script|module) (?:called|named)) \W?$/i;

/** Real paths. */
export interface Named {
	/** The files that the request may be about: those that it makes, or if there are none, those that it changes. */
	wanted: string[];
	/** The one file that it orders in so many words. */
	ordered?: string;
	/** The files that it says to leave alone. */
	spared: string[];
}

/** Sorts the files that a request names. `commands` are the gates. */
export function namedFiles(request: string, cwd: string, commands: string[]): Named {
	const mentions = [...request.matchAll(PATH)].flatMap(({ 0: name, index }) => {
		const target = toolTarget(name, cwd);
		const exists = existsSync(target);
		const isFile = exists || (!PRODUCT.test(name) && (PLAIN.test(name) || getLanguageFromPath(name)));
		return isFile ? [{ name, target, exists, lead: request.slice(Math.max(0, index - 80), index) }] : [];
	});
	const targets = (list: typeof mentions) => [...new Set(list.map(({ target }) => target))];
	const spared = targets(mentions.filter(({ lead }) => SPARES.test(lead)));
	const open = mentions.filter(({ target, lead }) => !spared.includes(target) && !CONSULTS.test(lead));
	const missing = open.filter(({ exists }) => !exists);
	const isOrdered = missing.some(({ lead }) => MAKES.test(lead));
	if (!isOrdered && !(missing.length > 0 && ordersMaking(request))) {
		const present = ordersChange(request) ? open.filter(({ exists }) => exists) : [];
		const words = commands.join(" ").split(/\s+/);
		// Beside a file that no gate names, one that a gate names is the test. A test is never the only thing to change.
		const others = present.filter(({ name }) => !words.includes(name));
		return { wanted: targets(others.length > 0 ? others : present.filter(({ name }) => !TEST.test(name))), spared };
	}
	const wanted = ELSEWHERE.test(request) ? [] : targets(missing);
	return { wanted, ordered: isOrdered && wanted.length === 1 ? wanted[0] : undefined, spared };
}
